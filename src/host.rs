//! Three conversions of text that a browser does as Rust would. Rust's own would add 26 KB to the
//! download, so no other code parses or formats an `f64`, or changes case beyond ASCII.
//!
//! This is the only module outside `web` that knows of JavaScript.

use std::fmt;

/// The number written with digits, a sign, a point and an exponent. Both round correctly, so they agree.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let is_plain = |character: char| character.is_ascii_digit() || "+-.eE".contains(character);
    if text.is_empty() || !text.chars().all(is_plain) {
        return None;
    }
    #[cfg(target_arch = "wasm32")]
    let real = wasm_bindgen::JsValue::from_str(text).unchecked_into_f64();
    #[cfg(not(target_arch = "wasm32"))]
    let real: f64 = text.parse().ok()?;
    (!real.is_nan()).then_some(real)
}

/// The text in small letters, in any script. Both follow Unicode's default mapping.
pub fn lowercase(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).to_lower_case().into();
    #[cfg(not(target_arch = "wasm32"))]
    #[expect(clippy::disallowed_methods, reason = "a native build has no download")]
    text.to_lowercase()
}

/// Shows a number with the fewest digits that read back as it, and below a millionth with an exponent.
pub struct Decimal(pub f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(target_arch = "wasm32")]
        return f.write_str(&decimal_text(self.0));
        #[cfg(not(target_arch = "wasm32"))]
        match self.0.abs() {
            0.0 => f.write_str("0"),
            ..1e-6 => write!(f, "{:e}", self.0),
            _ => self.0.fmt(f),
        }
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn decimal_text(number: f64) -> String;
}
