//! One genetic engine, its operators, and the presets that combine them.
//!
//! A chromosome has a gene for each column without a pin, so no operator can disturb a pin.

mod chromosome;
pub mod crossover;
mod encoding;
mod engine;
mod kernel;
mod mutation;
mod population;
pub mod presets;
mod recipe;
mod scorer;
pub mod selection;
mod survival;
mod witness;

pub use encoding::{Encoding, Gene, bits_for};

#[cfg(test)]
mod tests;
