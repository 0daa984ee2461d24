//! A button that opens the browser's file chooser.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Icon;
use crate::web::browser::files::{self, OpenedFile};

/// A button for choosing one file, or `many`, of at most `max_bytes` each. It takes any kind of
/// file, because what a file holds says more than its name.
pub fn file_button(
    label: &'static str,
    many: bool,
    max_bytes: u32,
    on_open: Callback<Vec<OpenedFile>>,
) -> Html {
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
    html! {
        <>
            <button type="button" class="button" {onclick}>{ Icon::UPLOAD.view() }{ label }</button>
            <input type="file" hidden=true multiple={many} {onchange} />
        </>
    }
}
