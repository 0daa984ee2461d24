//! Buttons, and links that look like them.

use yew::prelude::*;

use super::Icon;
use crate::web::markup::{Markup, div, tag};

pub fn button(
    class: &'static str,
    icon: Option<Icon>,
    label: &str,
    on_click: Callback<()>,
) -> Markup {
    tag("button")
        .set("type", "button")
        .class(class)
        .on_click(on_click)
        .with(icon)
        .with(label)
}

/// A button that shows only an icon. Without a callback it is unavailable, but keeps the focus.
pub fn icon_button(icon: Icon, label: &str, on_click: Option<Callback<()>>) -> Markup {
    let unavailable = on_click.is_none();
    button(
        "button icon-only",
        Some(icon),
        "",
        on_click.unwrap_or_default(),
    )
    .label(label)
    .set("title", label)
    .set_if(unavailable, "aria-disabled", "true")
}

pub fn link_button(class: &'static str, icon: Option<Icon>, label: &str, address: &str) -> Markup {
    tag("a")
        .class(class)
        .set("href", address)
        .with(icon)
        .with(label)
}

/// A choice among a few [`segment`]s, shown side by side.
pub fn segments(label: &str) -> Markup {
    div("segmented").role("group").label(label)
}

pub fn segment(name: &str, chosen: bool, on_choose: Callback<()>) -> Markup {
    button("", None, name, on_choose).state("aria-pressed", chosen)
}

/// A choice between two things. `true` stands for the second.
pub fn either_or(
    label: &str,
    names: [&str; 2],
    chosen: bool,
    on_choose: &Callback<bool>,
) -> Markup {
    let each = |value: bool| {
        segment(
            names[usize::from(value)],
            value == chosen,
            on_choose.reform(move |()| value),
        )
    };
    segments(label).with(each(false)).with(each(true))
}
