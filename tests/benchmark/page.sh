#!/usr/bin/env bash
# Measures an exported page beside the release's binary, and prints a table. It needs what tests/web.sh installs.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/web/toolchain.sh
cargo build --release --locked --quiet --features web
echo "| Work in Chromium | Time |"
echo "|---|---|"
binary=$CARGO_TARGET_DIR/release/aventuras
TERMINAL_BINARY=$binary EXPORT_BINARY=$binary node tests/web/benchmark.js
