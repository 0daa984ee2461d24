//! Buttons that many views repeat.

use yew::prelude::*;

use super::Icon;

/// A button that shows only an icon. Without a callback it is unavailable, but keeps the focus.
pub fn tool_button(label: &'static str, icon: Icon, onclick: Option<Callback<MouseEvent>>) -> Html {
    let unavailable = onclick.is_none().then_some("true");
    html! {
        <button type="button" class="button icon-only" aria-label={label} title={label}
            aria-disabled={unavailable} {onclick}>{ icon.view() }</button>
    }
}

/// A choice between two things, shown side by side. `true` stands for the second.
pub fn either_or(
    label: &'static str,
    names: [&'static str; 2],
    chosen: bool,
    on_choose: &Callback<bool>,
) -> Html {
    html! {
        <div class="segmented" role="group" aria-label={label}>
            for (name, value) in names.into_iter().zip([false, true]) {
                <button type="button" aria-pressed={if value == chosen { "true" } else { "false" }}
                    onclick={on_choose.reform(move |_| value)}>{ name }</button>
            }
        </div>
    }
}
