//! The build script. With the feature `web`, it builds the library as WebAssembly for `aventuras export`.

fn main() {
    println!("cargo::rerun-if-changed=src/web/build.rs");
    #[cfg(feature = "web")]
    if let Err(error) = build_engine() {
        // Cargo shows the compiler's own errors only if this script fails.
        println!("cargo::error={error}");
        std::process::exit(1);
    }
}

/// Leaves `engine_bg.wasm` in `OUT_DIR`, with `engine.js`, which calls it.
#[cfg(feature = "web")]
fn build_engine() -> Result<(), Box<dyn std::error::Error>> {
    const TARGET: &str = "wasm32-unknown-unknown";
    for input in ["src", "data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    let home = std::env::home_dir().unwrap_or_default();
    let built = std::process::Command::new(std::env::var("CARGO")?)
        .args(["rustc", "--lib", "--locked", "--crate-type=cdylib", "--profile=web", "--target", TARGET])
        .arg("--target-dir")
        .arg(&out)
        // The outer build's flags are for another processor. A page must not name its author's folders.
        .env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", home.display()))
        .status()?;
    if !built.success() {
        return Err(format!("the page's engine did not build. It needs `rustup target add {TARGET}`").into());
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(out.join(TARGET).join("web/aventuras.wasm"))
        .out_name("engine")
        .no_modules(true)?
        .remove_name_section(true)
        .generate(&out)?;
    Ok(())
}
