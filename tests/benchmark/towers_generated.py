#!/usr/bin/env python3
"""Tries a year of daily towers, five years of weekly ones and many generated ones, and prints a Markdown table.

Usage: towers_generated.py BINARY [DAYS [TOWERS [WEEKS]]]. It exits 1 if a tower misses a target.
"""

import datetime
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

binary = os.path.abspath(sys.argv[1])
days, towers, weeks = [int(word) for word in sys.argv[2:]] + [365, 200, 261][len(sys.argv) - 2 :]
work = tempfile.TemporaryDirectory()
misses = []


def run(*arguments, answers=""):
    """Gives the finished process and its seconds."""
    start = time.monotonic()
    done = subprocess.run(
        [binary, *map(str, arguments)],
        input=answers,
        text=True,
        capture_output=True,
        cwd=work.name,
        env={**os.environ, "AVENTURAS_HOME": work.name},
    )
    return done, time.monotonic() - start


def spread(seconds):
    return f"median {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s"


def try_dated(name, count, step, most_opening, most_proof, most_share):
    """Gives the table's rows for so many towers, `step` days apart."""
    openings, proofs, shares = [], [], []
    for number in range(count):
        date = datetime.date(2027, 1, 1) + datetime.timedelta(number * step)
        opened, opening = run("play", name, "--date", date, answers="/quit\n")
        solved, proof = run("solve", name, "--date", date, "--json")
        report = json.loads(solved.stdout)
        # The greedy player's score doesn't depend on the time limit.
        explained = run("solve", name, "--date", date, "--explain", "--json", "--time-limit", 0.1)[0]
        share = (json.loads(explained.stdout)["heroes"][0]["greedy"]["score"] or 0) / report["score"]
        openings.append(opening)
        proofs.append(proof)
        shares.append(share)
        is_slow = opening > most_opening or proof > most_proof
        if opened.returncode or is_slow or not report["proven"] or share >= most_share:
            misses.append(f"{name} {date}: opened in {opening:.2f} s, proven {report['proven']} in {proof:.2f} s, greedy {share}")
    return [
        f"| Opening each of {count} {name} towers | {spread(openings)} |",
        f"| Proving each | {spread(proofs)} |",
        f"| The greedy player in them | loses {shares.count(0)}, and gets at most {max(shares):.0%} of the best |",
    ]


rows = try_dated("daily", days, 1, 1, 2, 0.8) + try_dated("weekly", weeks, 7, 0.5, 10, 0.5)

wins = 0
for seed in range(towers):
    options = ["--seed", seed, "--floors", 1 + seed % 20, "--difficulty", ["easy", "normal", "hard"][seed % 3]]
    run("generate", "tower.toml", "--tower", "--force", *options)
    for seconds in (1, 10):
        script = run("solve", "tower.toml", "--time-limit", seconds)[0].stdout
        if run("play", "tower.toml", "--expect", "won", answers=script)[0].returncode == 0:
            wins += 1
            break
    else:
        misses.append(f"no win found: {' '.join(map(str, options))}")

print("| Work | Result |\n|---|---|")
print(*rows, sep="\n")
print(f"| Generated towers of 1 to 20 floors won by `solve` | {wins} of {towers} |")
sys.exit("\n".join(misses) or 0)
