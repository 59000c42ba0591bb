#!/usr/bin/env python3
"""Solves each tower of a folder, plays the script, and prints a Markdown table. It needs GNU time.

Usage: towers_solved.py BINARY [FOLDER]. A `results.tsv` in the folder gives another search's results.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

binary = sys.argv[1]
folder = Path(sys.argv[2]) if sys.argv[2:] else Path(__file__).parent.parent / "fixtures/towers"
results = folder / "results.tsv"
rows = csv.DictReader(results.read_text().splitlines(), delimiter="\t") if results.exists() else []
known = {row["case"]: row for row in rows}


def solve(tower: Path, *options: str) -> tuple[dict, float, int]:
    """Gives the report, the seconds and the peak memory in MiB."""
    with tempfile.NamedTemporaryFile("r") as usage:
        command = ["/usr/bin/time", "-qf", "%e %M", "-o", usage.name, binary, "solve", tower, "--json", *options]
        report = json.loads(subprocess.run(command, capture_output=True).stdout)
        seconds, memory = usage.read().split()
    return report, float(seconds), round(int(memory) / 1024)


def first_win(tower: Path) -> str:
    """Gives the least of a series of time limits within which `solve` wins."""
    limits = ["0.01", "0.02", "0.05", "0.1", "0.2", "0.5", "1", "2", "5"]
    return next((f"{limit} s" for limit in limits if solve(tower, "--time-limit", limit)[0].get("script")), "later")


def play(tower: Path, script: list[str]) -> float:
    """Gives the score of a script in the real game."""
    with tempfile.TemporaryDirectory() as home:
        command = [binary, "play", tower, "--json", "--expect", "won"]
        answers = "".join(answer + "\n" for answer in script)
        done = subprocess.run(command, input=answers, text=True, capture_output=True, check=True, env={"AVENTURAS_HOME": home})
    return json.loads(done.stdout.splitlines()[-1])["status"]["life"]


print("| Case | Life | Proof | First win within | Time | Peak memory | Plain search | Its time |")
print("|---|---|---|---|---|---|---|---|")
for tower in sorted(folder.glob("*.toml")):
    if known and tower.stem not in known:
        continue
    report, seconds, memory = solve(tower)
    life = report.get("score")
    if life and play(tower, report["script"]) != life:
        sys.exit(f"the script for {tower} does not win {life}")
    proof = "proven" if report["proven"] else f"bound {report['bound']:g}" if report["bound"] else "none"
    other = known.get(tower.stem)
    theirs = f"{other['life']}{', proven' * (other['status'] == 'OPTIMAL')} | {other['seconds']} s" if other else "|"
    print(
        f"| {tower.stem} | {f'{life:g}' if life else 'no win'} | {proof} | {first_win(tower)} "
        f"| {seconds:.2f} s | {memory} MiB | {theirs} |",
        flush=True,
    )
