#!/usr/bin/env bash
# Times `check` on books, and prints a Markdown table. Usage: books.sh BINARY. It needs GNU time.
set -euo pipefail
binary=$1
fixtures=$(dirname "$0")/../fixtures/books
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# The locations are on a two-way road, with a short cut every 10 and a flag behind a gate every 500.
awk -v count=10000 'BEGIN {
  print "title = \"Long road\"\nstart = \"l1\"\n[endings.home]\noutcome = \"won\"\ntext = \"Home.\""
  for (n = 1; n <= count; n++) {
    printf "[locations.l%d]\ntitle = \"Mile %d\"\ntext = \"A road.\"\nchoices = [\n", n, n
    gate = n % 500 == 0 ? ", needs = \"key" n "\"" : ""
    printf "  { text = \"On\", go = \"%s\"%s },\n", n < count ? "l" (n + 1) : "home", gate
    if (n > 1) printf "  { text = \"Back\", go = \"l%d\" },\n", n - 1
    if (n % 10 == 1) printf "  { text = \"Cut across\", go = \"l%d\" },\n", n + 5
    if (n % 500 == 250) printf "  { text = \"Search\", set = \"key%d\", once = true },\n", n + 250
    print "]"
  }
}' >"$work/long-road.toml"

echo '| Book | Size | Verdict | Complete | Time | Peak memory |'
echo '|---|---|---|---|---:|---:|'
for book in vegalumbre expreso "$fixtures"/*.toml "$work/long-road.toml"; do
  # A faulty book exits 1, which is a result like any other.
  size=$("$binary" check "$book" --time-limit 0 2>/dev/null | grep -oE '[0-9]+ locations?' | head -1 || true)
  json=$(command time -q -f '%e %M' -o "$work/usage" "$binary" check "$book" --json || true)
  field() { sed -E "s/.*\"$1\":\"?([a-z_]+).*/\1/" <<<"$json"; }
  read -r seconds kibibytes <"$work/usage"
  echo "| $(basename "$book" .toml) | $size | $(field winnable) | $(field complete) | $seconds s | $((kibibytes / 1024)) MiB |"
done
