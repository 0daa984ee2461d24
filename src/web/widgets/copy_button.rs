//! A button that copies text and says whether it could.

use gloo::timers::future::TimeoutFuture;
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
}

pub struct CopyButton {
    /// Whether the last click copied, for as long as that is shown.
    copied: Option<bool>,
}

impl Component for CopyButton {
    type Message = Option<bool>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { copied: None }
    }

    fn update(&mut self, _: &Context<Self>, copied: Option<bool>) -> bool {
        self.copied = copied;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props {
            label,
            text,
            primary,
        } = ctx.props();
        let (link, text) = (ctx.link().clone(), text.clone());
        let onclick = move |_| {
            let (link, text) = (link.clone(), text.clone());
            wasm_bindgen_futures::spawn_local(async move {
                link.send_message(Some(clipboard::copy(&text).await));
                TimeoutFuture::new(ANSWER_MILLIS).await;
                link.send_message(None);
            });
        };
        let (icon, label) = match self.copied {
            None => (Icon::COPY, label.clone()),
            Some(true) => (Icon::CHECK, "Copied".into()),
            Some(false) => (Icon::CLOSE, "The browser refused to copy".into()),
        };
        let class = if *primary { "button primary" } else { "button" };
        html! { <button type="button" {class} aria-live="polite" {onclick}>{ icon.view() }{ label }</button> }
    }
}
