#!/usr/bin/env python3
"""Tries a year of daily towers and many generated ones, and prints a Markdown table.

Usage: towers_generated.py BINARY [DAYS [TOWERS]]. It exits 1 if a tower misses a target.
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
days, towers = [int(word) for word in sys.argv[2:]] + [365, 200][len(sys.argv) - 2 :]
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


openings, proofs, shares = [], [], []
for day in range(days):
    date = datetime.date(2027, 1, 1) + datetime.timedelta(day)
    opened, opening = run("play", "daily", "--date", date, answers="/quit\n")
    solved, proof = run("solve", "daily", "--date", date, "--explain", "--json")
    report = json.loads(solved.stdout)
    share = report["heroes"][0]["greedy"]["share"]
    openings.append(opening)
    proofs.append(proof)
    shares.append(share)
    if opened.returncode or opening > 1 or not report["proven"] or proof > 2 or share >= 0.8:
        misses.append(f"{date}: opened in {opening:.2f} s, proven {report['proven']} in {proof:.2f} s, greedy {share}")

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
print(f"| Opening each of {days} daily towers | {spread(openings)} |")
print(f"| Proving each | {spread(proofs)} |")
print(f"| The greedy player in them | loses {shares.count(0)}, and gets at most {max(shares):.0%} of the best |")
print(f"| Generated towers of 1 to 20 floors won by `solve` | {wins} of {towers} |")
sys.exit("\n".join(misses) or 0)
