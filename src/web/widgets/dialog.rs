//! A modal dialog, open for as long as it is rendered.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Called on Escape and on the Close button. The parent then stops rendering the dialog.
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub wide: bool,
    /// A child with `autofocus` gets the focus first.
    pub children: Html,
}

pub struct Dialog {
    node: NodeRef,
    /// Gets the focus back.
    opener: Option<Element>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            node: NodeRef::default(),
            opener: document().active_element(),
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props {
            title,
            on_close,
            wide,
            children,
        } = ctx.props();
        let class = if *wide { "dialog wide" } else { "dialog" };
        html! {
            <dialog ref={&self.node} {class} aria-label={title} onclose={on_close.reform(drop)}>
                <div class="dialog-title">
                    <h2>{ title }</h2>
                    <button type="button" class="button quiet icon-only" aria-label="Close"
                        onclick={on_close.reform(drop)}>{ Icon::CLOSE.view() }</button>
                </div>
                <div class="dialog-body stack">{ children }</div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let (true, Some(dialog)) = (first_render, self.node.cast::<HtmlDialogElement>()) {
            drop(dialog.show_modal());
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(opener) = self.opener.take() {
            // The rest of the page is inert until the dialog has left the document.
            wasm_bindgen_futures::spawn_local(async move {
                drop(opener.unchecked_into::<HtmlElement>().focus());
            });
        }
    }
}
