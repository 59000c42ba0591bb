#!/usr/bin/env bash
# Prints the solver's tables for docs/development/performance.md. It needs GNU time.
# Usage: tests/benchmark/solver.sh BINARY
set -euo pipefail
export LC_ALL=C
bin=$(realpath "${1:?name the binary to measure}")
project=$(realpath "$(dirname "$0")/../..")
fixtures=$project/tests/fixtures
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# field NAME: the first value of that name in the last answer.
field() { grep -oE "\"$1\":[a-z0-9.]+" "$work/answer" | awk -F: 'NR == 1 { print $2 }'; }

# heading COLUMN...: starts a table whose last columns are these.
heading() {
  printf '| Case | Rooms | Coins | Proof | Time | Peak memory |'
  printf ' %s |' "$@"
  printf '\n|---|---|---|---|---|---|'
  printf -- '---|%.0s' "$@"
  echo
}

# measure LABEL FOLDER [OPTION...]: starts a row. The time is the whole process's, and the median of
# nine runs if the first takes under a second.
measure() {
  local label=$1 folder=$2 start
  shift 2
  /usr/bin/time -f '%e %M' -o "$work/usage" "$bin" solve "$folder" --json "$@" >"$work/answer" 2>/dev/null
  read -r elapsed kib <"$work/usage"
  local time="$elapsed s" proof=proven
  if [ "${elapsed%.*}" = 0 ]; then
    time=$(for _ in $(seq 9); do
      start=$EPOCHREALTIME
      "$bin" solve "$folder" --json "$@" &>/dev/null
      echo "$start $EPOCHREALTIME"
    done | awk '{ print ($2 - $1) * 1000 }' | sort -g | awk 'NR == 5 { printf "%.0f ms", $1 }')
  fi
  [ "$(field proven)" = true ] || proof="bound $(field bound)"
  printf '| %s | %s | %s | %s | %s | %s MiB |' "$label" "$(grep -c '^[0-9]' "$folder/salas.txt")" \
    "$(field coins)" "$proof" "$time" "$(((kib + 512) / 1024))"
}

# result STATUS COINS: a reference's result, in words.
result() {
  case $1 in
    OPTIMAL) echo "$2, proven" ;;
    AT_LEAST) echo "at least $2" ;;
    AT_MOST) echo "at most $2" ;;
  esac
}

heading CP-SAT "Its time"
tail -n +2 "$fixtures/solver/results.tsv" | while read -r name _ status coins bound seconds; do
  measure "$name" "$fixtures/solver/$name"
  echo " $([ "$status" = OPTIMAL ] && echo "$coins, proven" || echo "$coins to $bound") | $seconds s |"
done

echo
heading "Plain search" "Its time"
tail -n +2 "$fixtures/quests/results.tsv" | while read -r name _ status coins _ seconds; do
  measure "$name" "$fixtures/quests/$name"
  echo " $(result "$status" "$coins") | $seconds s |"
done
for hero in 1 2 3; do
  measure "torre, hero $hero" "$project/data/quests/torre" --hero "$hero"
  echo " | |"
done

echo
heading "Known result"
tail -n +2 "$fixtures/hard/results.tsv" | while read -r name hero status coins; do
  if [ "$hero" = any ]; then
    measure "$name" "$fixtures/hard/$name"
  else
    measure "$name, hero $hero" "$fixtures/hard/$name" --hero "$hero"
  fi
  echo " $(result "$status" "$coins") |"
done
