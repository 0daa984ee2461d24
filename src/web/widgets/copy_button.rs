//! A button that copies text and says whether it could.

use gloo::timers::future::TimeoutFuture;
use yew::html::Scope;
use yew::prelude::*;

use super::Icon;
use crate::web::browser::clipboard;

const ANSWER_MILLIS: u32 = 2000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    /// Copies as soon as it appears, without a click.
    #[prop_or_default]
    pub at_once: bool,
}

pub struct CopyButton {
    /// Whether the last click copied, for as long as that is shown.
    copied: Option<bool>,
}

impl Component for CopyButton {
    type Message = Option<bool>;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        if ctx.props().at_once {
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
        let onclick = move |_| copy(link.clone(), text.clone());
        let (icon, label) = match self.copied {
            None => (Icon::COPY, props.label.clone()),
            Some(true) => (Icon::CHECK, "Copied".into()),
            Some(false) => (Icon::CLOSE, "Could not copy".into()),
        };
        let class = if props.primary {
            "button primary"
        } else {
            "button"
        };
        html! { <button type="button" {class} aria-live="polite" {onclick}>{ icon.view() }{ label }</button> }
    }
}

fn copy(button: Scope<CopyButton>, text: AttrValue) {
    wasm_bindgen_futures::spawn_local(async move {
        button.send_message(Some(clipboard::copy(&text).await));
        TimeoutFuture::new(ANSWER_MILLIS).await;
        button.send_message(None);
    });
}
