//! The controls above the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::hand::Tool;
use super::parts::icon_button;
use super::{BoardPage, Message};
use crate::editor::{Edit, MAX_EDITED};
use crate::web::widgets::Icon;

pub fn view(page: &BoardPage, ctx: &Context<BoardPage>) -> Html {
    let on = |message: fn() -> Message| ctx.link().callback(move |_: MouseEvent| message());
    let segment = |label: &'static str, pressed: bool, message| {
        let pressed = if pressed { "true" } else { "false" };
        html! { <button type="button" aria-pressed={pressed} onclick={on(message)}>{ label }</button> }
    };
    let action = |label, icon, possible, message| icon_button(label, icon, possible, on(message));
    let (solving, blocking) = (page.is_solving(), page.hand.tool == Tool::Block);
    let layout = &page.shown.layout;
    let clearable = match &page.shown.givens {
        Some(givens) => layout.queens.len() > givens.len(),
        None => layout.queens.len() + layout.blocked.len() > 0,
    };
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = ctx
        .link()
        .callback(move |event: InputEvent| Message::TypeSize(typed(&event)));
    // Resizing at each key would drop queens on the way from 8 to 12.
    let onchange = ctx
        .link()
        .callback(move |event| Message::Resize(typed(&event)));
    let refused = page.size_refused;
    html! {
        <>
            <div class="row board-tools">
                if page.is_editable() {
                    <div class="segmented" role="group" aria-label="Mode">
                        { segment("Edit", !solving, || Message::Edit(Edit::Solve(false))) }
                        { segment("Solve by hand", solving, || Message::Edit(Edit::Solve(true))) }
                    </div>
                }
                if page.is_editable() && !solving {
                    <div class="segmented" role="group" aria-label="A click places">
                        { segment("Queen", !blocking, || Message::Tool(Tool::Queen)) }
                        { segment("Block", blocking, || Message::Tool(Tool::Block)) }
                    </div>
                }
                <label class="board-size">
                    <span class="label">{ "N" }</span>
                    <input inputmode="numeric" autocomplete="off" {onchange}
                        {oninput}
                        aria-invalid={refused.then_some("true")}
                        aria-describedby={refused.then_some("board-size-error")}
                        value={page.typed_size.clone().unwrap_or_else(|| layout.n.to_string())} />
                </label>
                <div class="row">
                    { action("Undo", Icon::UNDO, page.history.can_undo(), || Message::Undo) }
                    { action("Redo", Icon::REDO, page.history.can_redo(), || Message::Redo) }
                    { action("Clear", Icon::TRASH, clearable, || Message::Edit(Edit::Clear)) }
                </div>
            </div>
            if refused {
                <p class="error" id="board-size-error" role="alert">
                    { format!("N must be a whole number from 1 to {MAX_EDITED}. Larger boards can be read, but not edited.") }
                </p>
            }
        </>
    }
}
