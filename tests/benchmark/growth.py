#!/usr/bin/env python3
"""Times inputs that could grow faster than their size, at a usual size and at ten times that. It needs GNU time.

Usage: growth.py BINARY
"""

import datetime
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

binary = sys.argv[1]
workbooks = Path(__file__).parent.parent / "fixtures/workbooks/faults"
RAT = 'r = { monster = "%s", life = 30, attack = 6, defence = 1, gold = 1 }'


def hero(name: str, life: int) -> str:
    return f'[[heroes]]\nname = "{name}"\nlife = {life}\nattack = 20\ndefence = 5\ngold = 100000\n'


def tower(path: Path, legend: str, floors: int, tile: Callable[[int], str], heroes: str = hero("H", 10**6)) -> None:
    """Writes floors of 100 by 100, whose n-th tile is `tile(n)`."""
    text = f"{heroes}[legend]\n{legend}\n"
    for floor in range(floors):
        tiles = ("<" if floor else "@") + "".join(map(tile, range(1, 9999))) + (">" if floor + 1 < floors else "X")
        text += '[[floors]]\nmap = """\n' + "\n".join(tiles[at : at + 100] for at in range(0, 10000, 100)) + '\n"""\n'
    path.write_text(text)


def shops(path: Path, times: int) -> None:
    legend = f's = {{ shop = "S", prices = {[1] * 1000}, offers = [{{ attack = 1 }}, {{ life = 5 }}] }}'
    tower(path, legend, times, lambda _: "s")


def gates(path: Path, times: int) -> None:
    # No gate stands on the top row or the last column, so a walk round them wins.
    legend = RAT % "Rat" + '\ng = { gate = "G", guards = "r" }'
    tower(path, legend, 5 * times, lambda n: "g" if n > 99 and n % 100 < 99 and n % 7 == 0 else "r")


def rats(path: Path, times: int) -> None:
    tower(path, RAT % "Rat", 8 * times, lambda _: "r")


def long_name(path: Path, times: int) -> None:
    tower(path, RAT % ("R" * 60000), 2 * times, lambda _: "r")


def heroes(path: Path, times: int) -> None:
    listed = "".join(hero(f"h{n}", 50 + n % 70) for n in range(1000 * times))
    path.write_text(f'{listed}[legend]\n{RAT % "Rat"}\n[[floors]]\nmap = "@rrX"\n')


def dailies(path: Path, times: int) -> None:
    scores = path.with_name("home") / "scores"
    scores.mkdir(parents=True)
    with open(scores / "results.jsonl", "w") as results:
        for n in range(300 * times):
            day = datetime.date(2015, 1, 1) + datetime.timedelta(n)
            line = f"{{ Eva (V: {n + 1}, A: 9, D: 5, X: 1) }}, 0.0 monedas"
            (scores / f"adventure-diaria-{day}.txt").write_text(f"{day}\t{line}\n")
            result = {"format": 1, "world": f"diaria-{day}", "hero": "Eva", "outcome": "won", "goal": "life"}
            result |= {"score": 1000 * (n + 1), "best": 4000000, "helped": False, "on_time": True, "line": line}
            print(json.dumps(result), file=results)


def measure(command: str, write: Callable[[Path, int], None] | None = None, times: int = 1) -> str:
    with tempfile.TemporaryDirectory() as folder:
        if write:
            write(Path(folder, "t.toml"), times)
        timed = ["/usr/bin/time", "-qf", "%e %M", "-o", "usage", binary, *command.split()]
        home = os.environ | {"AVENTURAS_HOME": f"{folder}/home"}
        done = subprocess.run(timed, cwd=folder, env=home, stdin=subprocess.DEVNULL, capture_output=True)
        seconds, memory = Path(folder, "usage").read_text().split()
    return f"{seconds} s, {int(memory) // 1024} MiB" + (f", status {done.returncode}" if done.returncode else "")


print("| Work | At that size | At ten times that |\n|---|---|---|")
for work, command, write in [
    ("`check`, 10,000 shops of 1,000 prices", "check t.toml", shops),
    ("`check`, 5 floors of gates and guards", "check t.toml", gates),
    ("`check`, 8 floors of rats", "check t.toml", rats),
    ("`play`, 20,000 tiles of a name too long", "play t.toml", long_name),
    ("`solve --explain --time-limit 1`, 1,000 heroes", "solve t.toml --explain --time-limit 1", heroes),
    ("`scores`, 300 dailies", "scores", dailies),
]:
    print(f"| {work} | {measure(command, write, 1)} | {measure(command, write, 10)} |", flush=True)
for name in ["stray-cell.xlsx", "far-note.ods"]:
    print(f"| `check {name}`, with one far cell | {measure(f'check {workbooks / name}')} | |")
