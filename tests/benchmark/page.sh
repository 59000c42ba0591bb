#!/usr/bin/env bash
# Measures an exported page beside the release's binary, and prints a table. It needs what tests/web.sh installs.
# Usage: page.sh BINARY
set -euo pipefail
export TERMINAL_BINARY=$1
cd "$(dirname "$0")/../.."
source tests/web/exporter.sh
echo "| Work in Chromium | Time |"
echo "|---|---|"
node tests/web/benchmark.js
