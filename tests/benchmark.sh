#!/usr/bin/env bash
# Measures the release build beside its peers, and prints the tables of docs/development/performance.md.
# It is no test. On Debian it needs: apt install hyperfine open-adventure python3 time tmux
# Usage: tests/benchmark.sh [FOLDER OF OTHER TOWERS]...
set -euo pipefail
other_towers=()
for folder; do other_towers+=("$(realpath "$folder")"); done
cd "$(dirname "$0")/.."
export LC_ALL=C PATH="$PATH:/usr/games"
for tool in hyperfine advent python3 /usr/bin/time tmux; do
  command -v "$tool" >/dev/null || { echo "the benchmark needs $tool" >&2; exit 1; }
done
cargo build --release --locked --quiet
project=$PWD
bin=${CARGO_TARGET_DIR:-$project/target}/release/aventuras
work=$(mktemp -d /dev/shm/aventuras.XXXXXX)
trap 'rm -rf "$work"' EXIT
cd "$work"
export AVENTURAS_HOME=$work/home

# ms ROUNDS RUNS 'COMMAND <INPUT'...: the median time of each whole process, in milliseconds.
# The commands take turns, since a shared machine's speed drifts.
ms() {
  for _ in $(seq "$1"); do
    hyperfine --ignore-failure --warmup "$(($2 / 10))" --runs "$2" --prepare ': >scores.txt' \
      --export-json times.json "${@:3}" &>/dev/null
    awk '/"command"/ { n++ } /^ *[0-9]+\.[0-9]+/ { print n, $1 * 1000 }' times.json
  done | sort -k1,1n -k2,2g | awk '
    { times[$1, ++count[$1]] = $2 }
    END { for (n = 1; n in count; n++) printf "%.2f ", times[n, int((count[n] + 1) / 2)]; print "" }'
}
# mib INPUT COMMAND: its peak memory.
mib() {
  /usr/bin/time -f %M -o memory $2 <"$1" &>/dev/null || true
  awk 'END { printf "%.1f", $1 / 1024 }' memory
}
# exits STATUS INPUT COMMAND: makes sure that what is timed is the work, and not an error.
exits() {
  local status=0
  $3 <"$2" &>/dev/null || status=$?
  [ "$status" = "$1" ] || { echo "exit $status, not $1: $3" >&2; exit 1; }
}
calc() { awk "BEGIN { printf \"%.${2:-2}f\", $1 }"; }
repeat() { awk -v times="$1" -v text="$2" 'BEGIN { while (times-- > 0) print text }'; }
# row WORK OURS PEER
row() { echo "| $1 | $2 | $3 |"; }

# world SIDE: every cell is a room, and its things are listed in no order.
world() {
  mkdir "w$1"
  awk -v side="$1" -v folder="w$1" '
    function draw(limit) { state = state * 48271 % 2147483647; return state % limit }
    function cell() { return 1 + draw(side - 1) ";" draw(side) }
    BEGIN {
      state = 1
      for (row = 0; row < side; row++) for (column = 0; column < side; column++)
        print row ";" column ";Galería " row "-" column > (folder "/salas.txt")
      for (n = 0; n < side * side; n++)
        print cell() ";Poción nº " n ";" (1 + draw(120)) / 10 ";" 10 + 10 * draw(50) > (folder "/items.txt")
      for (n = 0; n < side * side / 5; n++) {
        print cell() ";Dragón " n ";" 20 + draw(200) ";" 5 + draw(45) ";" draw(25) > (folder "/monstruos.txt")
        print cell() ";Trampa " n ";" 2 + draw(15) > (folder "/trampas.txt")
      }
    }'
}
files() { echo "$1/salas.txt $1/items.txt $1/monstruos.txt $1/trampas.txt"; }

echo "| Work | Aventuras | Compared with |"
echo "|---|---|---|"

cp -r "$project/data" sample
win=$project/tests/fixtures/games/win.in
game="$bin 5 4 5 5 5 $(files sample) scores.txt"
{ echo no; repeat 10 'in\nout'; } >advent20
exits 0 "$win" "$game --expect won"
read -r ours peer < <(ms 100 20 "exec $game <$win" "exec advent <advent20")
memory=$(mib "$win" "$game")
row "A winning game, piped" "$ours ms, $memory MiB" "\`advent\`, 20 commands: $peer ms"

paces() { printf 'Ana\n80\n90\n20\n60\n1\n1\nE\n1\n1\n'; repeat "$1" 'O\nE'; echo /quit; }
paces 500000 >paces
paces 5000 >few
{ echo no; repeat 100000 'in\nout'; } >advent200k
exits 0 paces "$game"
read -r ours peer < <(ms 9 1 "$game <paces" "advent <advent200k")
ours=$(calc "1e9 / $ours / 1e6") peer=$(calc "2e8 / $peer / 1e6")
memory=$(mib paces "$game")
less=$(mib few "$game")
row "1,000,000 piped moves" "$ours million a second, $memory MiB ($less for 10,000)" "\`advent\`: $peer million"

world 1000
world 316
large="$bin 1000 1000 99 99 99 $(files w1000) /dev/null"
tenth="$bin 316 316 99 99 99 $(files w316) /dev/null"
exits 3 /dev/null "$large"
read -r loading peer little < <(ms 15 1 "$large </dev/null" "wc -w $(files w1000)" "$tenth </dev/null")
memory=$(mib /dev/null "$large")
row "First prompt, 1000×1000, $(calc "$(cat w1000/* | wc -c) / 1e6" 0) MB" "$loading ms, $memory MiB" \
  "\`wc -w\`: $peer ms. A tenth of the world: $little ms"

# turns WORK ANSWERS COUNT: the cost of 500,000 pairs of answers, each pair being COUNT turns.
turns() {
  { printf 'Ana\n80\n90\n20\n60\n'; repeat 500000 "$2"; } >turns
  read -r on_large on_tenth < <(ms 5 1 "$large <turns" "$tenth <turns")
  ours=$(calc "($on_large - $loading) / 500 / $3") peer=$(calc "($on_tenth - $little) / 500 / $3")
  row "$1, 1000×1000" "$ours µs" "On a tenth of it: $peer µs"
}
turns 'A move' 'E\nO' 2
turns 'A move and `/undo`' 'E\n/undo' 1

read -r median slowest idle < <(python3 "$project/tests/benchmark/screen.py" $large --fullscreen --lang en)
row "Full screen, 200×50, on that world: a key to its frame" "$median ms; the slowest of 600, $slowest ms" ""
row "The same, idle for 5 s" "$idle ms of CPU" ""

# bot WORK CORES
bot() {
  read -r ours apart echoes < <(taskset -c "$2" python3 "$project/tests/benchmark/bot.py" "$bin")
  row "$1" "$ours steps a second" "A process for each game: $apart. \`cat\` echoing lines: $echoes"
}
bot 'A Python bot with `--games`, on two cores' 0,1
bot 'The same, on one core' 0

mkdir recordings
for seed in $(seq 1000); do "$bin" --seed "$seed" --record "recordings/$seed.rec" <"$win" >"recordings/$seed.out"; done 2>/dev/null
exits 0 /dev/null "$bin test recordings"
read -r ours peer < <(ms 5 10 "exec $bin test recordings" "exec $bin replay recordings/1.rec")
peer=$(calc "1000 * $peer" 0)
row "\`test\`, 1,000 recordings" "$ours ms" "1,000 runs: $peer ms"

mkdir hall long
printf '0;0;Hall\n0;1;Cellar\n0;2;Out\n' >hall/salas.txt
touch hall/{items,monstruos,trampas}.txt
{ printf 'Ana\n80\n90\n20\n60\n'; repeat 20000 'E\nO'; echo /quit; } | "$bin" play hall --seed 1 --record long/a.rec >/dev/null
"$bin" test long --bless >/dev/null
sed -i s/Cellar/Crypt/ hall/salas.txt
exits 1 /dev/null "$bin test long"
row "\`test\`, the diff of 40,000 moves after a room is renamed" "$(ms 1 5 "exec $bin test long")ms" ""

for rooms in 10000 100000; do
  awk -v n="$rooms" 'BEGIN { for (i = 1; i <= n; i++) print i, (i > 1 ? "a" i - 1 : ""), (i < n ? "b" i + 1 : "bEXIT") }' >"corridor$rooms"
  repeat "$rooms" 'moveTo b door\nexit' >"walk$rooms"
done
walk() { echo "$bin labyrinth --map corridor$1 --seed 1 --expect won"; }
exits 0 walk100000 "$(walk 100000)"
read -r ours peer < <(ms 5 1 "$(walk 100000) <walk100000" "$(walk 10000) <walk10000")
row "Walking a labyrinth of 100,000 rooms" "$ours ms" "10,000 rooms: $peer ms"

ours=$(calc "2e3 / $(ms 5 1 "$bin simulate sample --games 2000000 --seed 1 --time-limit 99")")
row "\`simulate sample\`" "$ours million games a second" ""

# It draws a frame with one write, so the writes count the frames.
tmux="tmux -S $work/tmux"
$tmux new-session -d -x 80 -y 24 "COLORTERM=truecolor exec $bin paranoid --demo --seed 1"
pid=$($tmux display-message -p '#{pane_pid}')
usage() { cat "/proc/$pid"/task/*/schedstat "/proc/$pid/io" | awk '/^[0-9]/ { ns += $1 } /^syscw/ { print ns, $2 }'; }
over_5_seconds() { echo "$(usage) $(sleep 5; usage)" | awk '{ printf "%.2f %.0f", ($3 - $1) / 5e7, ($4 - $2) / 5 }'; }
sleep 3
read -r playing frames <<<"$(over_5_seconds)"
$tmux send-keys Space
sleep 1
read -r paused _ <<<"$(over_5_seconds)"
$tmux send-keys q
row "\`paranoid\`, 80×24" "$frames frames a second on $playing% of a core; $paused% paused" ""

for tables in towers_played.sh solver.sh towers_solved.py towers_generated.py books.sh limits.sh growth.py page.sh; do
  echo
  "$project/tests/benchmark/$tables" "$bin"
done
for folder in "${other_towers[@]}"; do
  echo
  "$project/tests/benchmark/towers_solved.py" "$bin" "$folder"
done
