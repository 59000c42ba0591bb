#!/usr/bin/env bash
# Lints the exported page's scripts, and plays it in Chromium. It installs what it lacks.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in npm chromium; do
  command -v "$tool" >/dev/null || { apt-get update && apt-get install -y "$tool"; }
done
(
  cd tests/web
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
  node_modules/.bin/biome ci --error-on-warnings ../../src/web/page/*.{js,ts} ./*.js
  node_modules/.bin/tsc
)

# The binary of the other tests is the terminal that the page is compared with.
cargo build --locked
export TERMINAL_BINARY=${CARGO_TARGET_DIR:-$PWD/target}/debug/aventuras

source tests/web/exporter.sh
cargo clippy "${cheap[@]}" --lib --target wasm32-unknown-unknown -- -D warnings

node --test-reporter=spec tests/web/page.test.js
