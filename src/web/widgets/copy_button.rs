//! A button that copies text and says whether it could.

use gloo::timers::future::TimeoutFuture;
use yew::html::Scope;
use yew::prelude::*;

use super::{Icon, button};
use crate::web::browser::clipboard;
use crate::web::markup::Content;

const ANSWER_MILLIS: u32 = 2000;

/// A `primary` button also copies as soon as it appears, without a click.
pub fn copy_button(label: &'static str, text: &str, primary: bool) -> Html {
    html! { <CopyButton {label} text={text.to_owned()} {primary} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: &'static str,
    text: AttrValue,
    primary: bool,
}

struct CopyButton {
    /// Whether the last click copied, for as long as that is shown.
    copied: Option<bool>,
}

impl Component for CopyButton {
    type Message = Option<bool>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        if ctx.props().primary {
            copy(ctx.link().clone(), ctx.props().text.clone());
        }
        Self { copied: None }
    }

    fn update(&mut self, _: &Context<Self>, copied: Option<bool>) -> bool {
        self.copied = copied;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let (link, text) = (ctx.link().clone(), props.text.clone());
        let on_click = move |()| copy(link.clone(), text.clone());
        let (icon, label) = match self.copied {
            None => (Icon::COPY, props.label),
            Some(true) => (Icon::CHECK, "Copied"),
            Some(false) => (Icon::CLOSE, "Could not copy"),
        };
        let class = if props.primary {
            "button primary"
        } else {
            "button"
        };
        button(class, Some(icon), label, on_click.into())
            .live()
            .into_html()
    }
}

fn copy(button: Scope<CopyButton>, text: AttrValue) {
    wasm_bindgen_futures::spawn_local(async move {
        button.send_message(Some(clipboard::copy(&text).await));
        TimeoutFuture::new(ANSWER_MILLIS).await;
        button.send_message(None);
    });
}
