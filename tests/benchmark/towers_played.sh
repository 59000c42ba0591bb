#!/usr/bin/env bash
# Measures a key on the largest tower, and two reviews. `benchmark.sh` runs it in its scratch folder.
set -euo pipefail
bin=$1 tests=$(dirname "$0")/..
# A data folder that has been played in would not ask for the name.
export AVENTURAS_HOME=$PWD/towers-home

echo "| Work | Time | Result |"
echo "|---|---|---|"

# Its first row is empty. Of the other tiles, one in ten is a monster and one in ten a bonus.
awk 'BEGIN {
  print "[[heroes]]\nname = \"A\"\nlife = 999\nattack = 20\ndefence = 5\n[legend]"
  print "r = { monster = \"Rat\", life = 20, attack = 9, defence = 1 }\np = { bonus = \"Broth\", life = 1 }"
  state = 1
  for (floor = 1; floor <= 200; floor++) {
    print "[[floors]]\nmap = \"\"\""
    for (row = 0; row < 100; row++) {
      line = ""
      for (column = 0; column < 100; column++) {
        state = state * 48271 % 2147483647
        tile = row == 0 ? "." : substr("rp#.......", state % 10 + 1, 1)
        if (row + column == 0) tile = floor == 1 ? "@" : "<"
        if (row + column == 198) tile = floor == 200 ? "X" : ">"
        line = line tile
      }
      print line
    }
    print "\"\"\""
  }
}' >largest.toml
read -r median slowest _ < <(STEPS=90 ENTERS=1 python3 "$tests/benchmark/screen.py" "$bin" play largest.toml --fullscreen --lang en)
echo "| A key to its frame, at 200×50, on 200 floors of 100 by 100 | $median ms; the slowest, $slowest ms | |"

# review NAME WORLD ANSWERS
review() {
  "$bin" play "$2" --seed 1 --record reviewed.rec <"$3" >/dev/null 2>&1
  /usr/bin/time -f '%e %M' -o usage "$bin" review reviewed.rec --json >review.json
  python3 - "$1" <<'END'
import json, sys

review, (seconds, memory) = json.load(open("review.json")), open("usage").read().split()
mistakes = review["mistakes"]
proven = sum(mistake["proven"] for mistake in mistakes)
score = f"{review['score']:g}" if review["score"] else "lost"
print(f"| A review of {sys.argv[1]} | {seconds} s, {int(memory) / 1024:.0f} MiB | "
      f"{score}, with a best of {review['best']:g}; {len(mistakes)} mistakes, {proven} of them proven |")
END
}
review 'a careless game of `torre`' torre "$tests/benchmark/torre.in"
review "the plain search's game of \`made-08\`" "$tests/fixtures/towers/made-08.toml" "$tests/fixtures/towers/made-08.in"
