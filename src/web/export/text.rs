//! A board as text, in the notation that the user picks, to read, copy or download.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{holding, save_text};
use crate::board::Layout;
use crate::notation::Notation;
use crate::web::widgets::{CopyButton, Icon};

/// The most values or squares that are written out at every change of the board.
const MAX_SHOWN: usize = 20_000;

#[derive(Properties)]
pub struct Props {
    pub layout: Rc<Layout>,
    /// The accessible name of the text.
    #[prop_or("Board as text")]
    pub label: &'static str,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.layout, &other.layout) || self.layout == other.layout
    }
}

pub struct BoardText {
    chosen: Notation,
    select: NodeRef,
}

impl BoardText {
    /// The user's choice, or else the first notation that can hold this board.
    fn shown(&self, layout: &Layout) -> Notation {
        match self.chosen.refusal(layout) {
            None => self.chosen,
            Some(_) => holding(layout).next().unwrap_or(Notation::Csplib),
        }
    }
}

impl Component for BoardText {
    type Message = Notation;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            chosen: Notation::Rows,
            select: NodeRef::default(),
        }
    }

    fn update(&mut self, _: &Context<Self>, chosen: Notation) -> bool {
        self.chosen = chosen;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { layout, label } = ctx.props();
        let shown = self.shown(layout);
        let length = match shown {
            Notation::Grid | Notation::Matrix => layout.n * layout.n,
            _ => layout.n.max(layout.queens.len() + layout.blocked.len()),
        };
        let text = (length <= MAX_SHOWN)
            .then(|| shown.write(layout))
            .flatten()
            .map(AttrValue::from);
        let onchange = ctx.link().batch_callback(|event: Event| {
            let index = event
                .target_unchecked_into::<HtmlSelectElement>()
                .selected_index();
            Notation::ALL.get(index as usize).copied()
        });
        let saved = Rc::clone(layout);
        let lines = matches!(shown, Notation::Grid | Notation::Matrix).then_some("lines");
        html! {
            <div class="board-text stack">
                <div class="row">
                    <select ref={&self.select} aria-label="Notation" {onchange}>
                        { for Notation::ALL.map(|notation| html! { <option>{ notation.name() }</option> }) }
                    </select>
                    if let Some(text) = &text {
                        <CopyButton label="Copy" {text} />
                    }
                    <button type="button" class="button" onclick={move |_| save_text(&saved, shown)}>
                        { Icon::DOWNLOAD.view() }{ "Download" }
                    </button>
                </div>
                if let Some(reason) = self.chosen.refusal(layout) {
                    <p class="help">{ format!("“{}” {reason}, so this is “{}”.", self.chosen.name(), shown.name()) }</p>
                }
                <pre class={lines} role="region" tabindex="0" aria-label={*label}>
                    { text.unwrap_or("Too long to show here. Download it instead.".into()) }
                </pre>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let (true, Some(select)) = (first_render, self.select.cast::<HtmlSelectElement>()) {
            select.set_selected_index(0);
        }
    }
}
