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

# This binary only writes pages, so it optimizes only its compression. The engine in it is built as for a release.
source tests/web/toolchain.sh
cheap=(--locked --config profile.dev.opt-level=0 --config 'profile.dev.package."*".opt-level=0'
  --config profile.dev.package.zlib-rs.opt-level=2)
cargo build "${cheap[@]}" --features web
cargo clippy "${cheap[@]}" --lib --target wasm32-unknown-unknown -- -D warnings
export EXPORT_BINARY=$CARGO_TARGET_DIR/debug/aventuras

node --test-reporter=spec tests/web/page.test.js
