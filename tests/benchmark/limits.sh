#!/usr/bin/env bash
# Times the commands on input that strains their limits, and prints a Markdown table.
# Usage: limits.sh BINARY. It needs GNU time.
set -euo pipefail
bin=$1 fixtures=$(realpath "$(dirname "$0")/../fixtures")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# row WORK FIELD ARGUMENT...: the result is that field of the JSON, or else the exit status.
row() {
  local status=0
  /usr/bin/time -qf '%e %M' -o usage "$bin" "${@:3}" >output 2>/dev/null </dev/null || status=$?
  read -r seconds kib <usage
  result=$(grep -oE "\"$2\":[^,}]+" output | head -1 | tr -d '"' | sed 's/:/: /' || true)
  echo "| $1 | ${result:-status $status} | $seconds s | $((kib / 1024)) MiB |"
}

# open FOLDER SIDE EFFECT: a quest with no walls, and a monster, an item and a bonus in each room.
open() {
  mkdir "$1"
  printf '[[heroes]]\nname = "A"\nlife = 900\nattack = 20\ndefence = 5\ndexterity = 30\n' >"$1/mundo.toml"
  touch "$1/trampas.txt"
  awk -v folder="$1" -v side="$2" -v effect="$3" 'BEGIN {
    for (n = 0; n < side * side; n++) {
      cell = int(n / side) ";" n % side
      print cell ";Sala " n > (folder "/salas.txt")
      print cell ";Regalo " n ";" effect ";1" > (folder "/mejoras.txt")
      print cell ";Joya " n ";1;" 1 + n * 7919 % 100 > (folder "/items.txt")
      if (n > 0) print cell ";Rata;30;" 6 + n % 9 ";1" > (folder "/monstruos.txt")
    }
  }'
}

echo '| Work | Result | Time | Peak memory |'
echo '|---|---|---|---|'
for side in 70 200; do
  "$bin" generate "quest$side" --quest --rows "$side" --columns "$side" --seed 1 >/dev/null
  row "\`check\`, a generated quest of $side by $side" winnable check "quest$side" --json
done
open open100 100 vida
row '`solve --time-limit 1`, an open quest of 100 by 100' proven solve open100 --json --time-limit 1
open open300 300 vida
row '`solve --time-limit 10`, an open quest of 300 by 300' proven solve open300 --json --time-limit 10
open keys 159 llave
row 'The first prompt of a quest with 25,281 kinds of key' id play keys --json
row '`check --time-limit 3`, a book with 22 pairs of flags' complete \
  check "$fixtures/book-faults/pairs22.toml" --json --time-limit 3
row '`map --svg`, a book of 100 scenes that all lead back' none map "$fixtures/book-faults/back100.toml" --svg map.svg
