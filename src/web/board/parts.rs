//! Markup that the Board page repeats. Each element written out costs download size.

use yew::prelude::*;

use crate::web::widgets::Icon;

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

pub fn help(text: &str) -> Html {
    paragraph("help", text)
}

pub fn button(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button" {onclick}>{ label }</button> }
}

/// Unlike `disabled`, `aria-disabled` keeps the focus on a button that has just used itself up.
pub fn icon_button(
    label: &'static str,
    icon: Icon,
    possible: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="button icon-only" aria-label={label} title={label}
            aria-disabled={(!possible).then_some("true")} {onclick}>{ icon.view() }</button>
    }
}
