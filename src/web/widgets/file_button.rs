//! A button that opens the browser's file chooser.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Icon;
use crate::web::browser::files::{self, OpenedFile};
use crate::web::markup::{Markup, group, tag};

/// A button for choosing one file, or `many`, of at most `max_bytes` each. It takes any kind of
/// file, because what a file holds says more than its name.
pub fn file_button(
    label: &'static str,
    many: bool,
    max_bytes: u32,
    on_open: Callback<Vec<OpenedFile>>,
) -> Markup {
    let onclick = |event: MouseEvent| {
        let button = event.target_unchecked_into::<Element>().closest("button");
        if let Some(input) = button
            .ok()
            .flatten()
            .and_then(|it| it.next_element_sibling())
        {
            input.unchecked_into::<HtmlElement>().click();
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(list) = input.files() {
            files::open(&list, max_bytes, on_open.clone());
        }
        // Otherwise choosing the same file again, once mended, would be no change.
        input.set_value("");
    };
    let input = tag("input")
        .set("type", "file")
        .flag("hidden", true)
        .flag("multiple", many);
    let opener = tag("button")
        .set("type", "button")
        .class("button")
        .on("click", onclick.into());
    group()
        .with(opener.with(Icon::UPLOAD).with(label))
        .with(input.on("change", onchange.into()))
}
