# Source this to build a binary that exports pages, with rustup's Rust for WebAssembly or else conda-forge's.

if [[ ! -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] &&
  ! rustup target add wasm32-unknown-unknown; then
  conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/aventuras/rust-1.96
  [[ -d $conda_rust/lib/rustlib/wasm32-unknown-unknown ]] ||
    micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge \
      rust=1.96 rust-std-wasm32-unknown-unknown=1.96
  export PATH=$conda_rust/bin:$PATH
fi
# A folder of its own keeps the two toolchains and sets of features from rebuilding each other's work.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/web

# This binary only writes pages, so it optimizes only its compression. The engine in it is built as for a release.
cheap=(--locked --config profile.dev.opt-level=0 --config 'profile.dev.package."*".opt-level=0'
  --config profile.dev.package.zlib-rs.opt-level=2)
cargo build "${cheap[@]}" --features web
export EXPORT_BINARY=$CARGO_TARGET_DIR/debug/aventuras
