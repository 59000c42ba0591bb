# Source this to get a Rust that builds for WebAssembly: rustup's, or else conda-forge's.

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
