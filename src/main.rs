//! The entry point of the wasm module, which serves the page and its workers alike.

#[cfg(target_arch = "wasm32")]
fn main() {
    queens_lab::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Queens Lab runs in a browser. Start it with scripts/serve.");
    std::process::ExitCode::FAILURE
}
