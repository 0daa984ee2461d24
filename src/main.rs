//! The entry point of the wasm module, which serves the page and its workers alike.

/// Quicker than the default allocator, and smaller.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    queens_lab::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Queens Lab runs in a browser. Start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
