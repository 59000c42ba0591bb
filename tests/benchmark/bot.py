"""Prints the steps a second of a random bot with --games, then with a process for each game, and then the
lines a second that `cat` echoes, which is all that this machine's pipes allow."""

import json, random, subprocess, sys, time

GAMES = 1000
HERO = {"name": "Bot", "life": 80, "attack": 90, "defence": 20, "dexterity": 60}


def steps_of(*options):
    command = [sys.argv[1], "play", "sample", "--json", *options]
    steps = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        for line in game.stdout:
            if prompt := json.loads(line).get("prompt"):
                print(HERO.get(prompt["id"]) or random.choice(prompt["choices"]), file=game.stdin, flush=True)
                steps += 1
    assert game.returncode == 0
    return steps


def echoes():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as cat:
        for _ in range(10 * GAMES):
            print("E", file=cat.stdin, flush=True)
            cat.stdout.readline()
    return 10 * GAMES


def rate(play):
    random.seed(1)
    start = time.perf_counter()
    return round(play() / (time.perf_counter() - start), -2)


together = rate(lambda: steps_of("--seed", "0", "--games", str(GAMES)))
apart = rate(lambda: sum(steps_of("--seed", str(seed)) for seed in range(GAMES)))
print(f"{together:,.0f} {apart:,.0f} {rate(echoes):,.0f}")
