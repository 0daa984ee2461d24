//! A modal dialog, open for as long as it is rendered.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::web::markup::{Content, Markup, div, tag, text};

/// `on_close` is called on Escape and on the Close button, and the caller then stops rendering the
/// dialog. An element of the body with `autofocus` gets the focus first.
pub fn dialog(title: &str, wide: bool, on_close: Callback<()>, body: Markup) -> Html {
    let close =
        icon_button(Icon::CLOSE, "Close", Some(on_close.clone())).class("button quiet icon-only");
    let (node, closed) = (NodeRef::default(), move |_: Event| on_close.emit(()));
    let content = tag("dialog")
        .class(if wide { "dialog wide" } else { "dialog" })
        .node(&node)
        .label(title)
        .on("close", closed.into())
        .with(div("dialog-title").with(text("h2", title)).with(close))
        .with(div("dialog-body stack").with(body))
        .into_html();
    html! { <Dialog {node} {content} /> }
}

#[derive(Properties)]
struct Props {
    node: NodeRef,
    content: Html,
}

/// The content has fresh callbacks at each render, so there is no use in comparing it.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Dialog {
    /// Gets the focus back.
    opener: Option<Element>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            opener: document().active_element(),
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        ctx.props().content.clone()
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        if let (true, Some(dialog)) = (first_render, ctx.props().node.cast::<HtmlDialogElement>()) {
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
