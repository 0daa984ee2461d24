//! The browser's services, each behind a few plain functions.

pub mod boot;
pub mod clipboard;
pub mod clock;
pub mod download;
pub mod files;
pub mod png;
pub mod resize;
pub mod seed;
pub mod storage;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

/// What a JavaScript exception says.
pub fn cause(exception: &JsValue) -> String {
    match exception.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => exception
            .as_string()
            .unwrap_or_else(|| "no cause given".into()),
    }
}

/// A new element, not yet in the document.
pub fn create<T: JsCast>(tag: &str) -> T {
    let element = gloo::utils::document().create_element(tag);
    element.unwrap_throw().unchecked_into()
}
