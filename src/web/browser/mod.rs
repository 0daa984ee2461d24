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
use web_sys::{Element, Event};
use yew::TargetCast;

/// Phones refuse a canvas with a longer side.
pub const LONGEST_CANVAS_SIDE: f64 = 4096.0;

/// What a JavaScript exception says.
pub fn cause(exception: &JsValue) -> String {
    match exception.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => exception
            .as_string()
            .unwrap_or_else(|| "no cause given".into()),
    }
}

/// Whether an event happened in an element that a selector matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A new element, not yet in the document.
pub fn create<T: JsCast>(tag: &str) -> T {
    let element = gloo::utils::document().create_element(tag);
    element.unwrap_throw().unchecked_into()
}
