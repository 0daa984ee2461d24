//! The Learn page's plain elements. Each `html!` adds to the download, so each is written once.

use yew::prelude::*;

use crate::lessons::{Block, Style, spans};
use crate::web::widgets::Icon;

pub const TITLE_ID: &str = "learn-title";

/// A blank `class` or `role` is left out. An element with an `id` can be given the focus.
#[expect(
    clippy::ignored_unit_patterns,
    reason = "html! expands a dynamic tag that way"
)]
fn tagged(
    tag: &'static str,
    class: &'static str,
    id: Option<String>,
    role: &'static str,
    children: Vec<Html>,
) -> Html {
    let [class, role] = [class, role].map(|text| (!text.is_empty()).then_some(text));
    let tabindex = id.is_some().then_some("-1");
    html! { <@{tag} {class} {id} {role} {tabindex}>{ for children }</@> }
}

pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    tagged(tag, class, None, "", children)
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, vec![text.into()])
}

/// An element that the page can put the focus on, though Tab passes it by.
pub fn landing(
    tag: &'static str,
    id: String,
    role: Option<&'static str>,
    children: Vec<Html>,
) -> Html {
    tagged(tag, "", Some(id), role.unwrap_or_default(), children)
}

pub fn title(title: &str) -> Html {
    landing("h1", TITLE_ID.to_owned(), None, vec![title.into()])
}

pub fn link(class: &'static str, href: String, icon: Option<Icon>, label: &str) -> Html {
    html! { <a {class} {href}>{ icon.map(Icon::view) }{ label }</a> }
}

pub fn alert(text: &str) -> Html {
    tagged("p", "alert warning", None, "alert", vec![text.into()])
}

/// Enter in a field submits it, as does its `submit` button.
pub fn form(class: &'static str, callback: Callback<()>, children: Vec<Html>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        callback.emit(());
    };
    html! { <form {class} {onsubmit}>{ for children }</form> }
}

pub fn submit(class: &'static str, label: &'static str) -> Html {
    text("button", class, label)
}

pub fn progress(done: usize, all: usize, label: &'static str) -> Html {
    html! { <progress value={done.to_string()} max={all.to_string()} aria-label={label} /> }
}

/// Headline numbers, each under its name.
pub fn figures(figures: &[(&str, String)]) -> Html {
    let each =
        |(name, value): &(&str, String)| div("", vec![text("dt", "", name), text("dd", "", value)]);
    element("dl", "figures", figures.iter().map(each).collect())
}

/// A lesson's text.
pub fn prose(blocks: &[Block]) -> Html {
    let styled = |tag, line: &str| {
        let span = |(style, piece): (Style, &str)| match style {
            Style::Plain => piece.into(),
            Style::Strong => text("strong", "", piece),
            Style::Code => text("code", "", piece),
        };
        element(tag, "", spans(line).into_iter().map(span).collect())
    };
    let block = |block: &Block| match block {
        Block::Paragraph(line) => styled("p", line),
        Block::Bullet(line) => styled("li", line),
        Block::Link(label, address) => link("button", address.clone(), Some(Icon::PLAY), label),
    };
    let run = |blocks: &[Block]| {
        let children = blocks.iter().map(block).collect();
        match blocks[0] {
            Block::Paragraph(_) => Html::from_iter::<Vec<Html>>(children),
            Block::Bullet(_) => element("ul", "", children),
            Block::Link(..) => div("row", children),
        }
    };
    let is_alike = |a: &Block, b: &Block| std::mem::discriminant(a) == std::mem::discriminant(b);
    blocks.chunk_by(is_alike).map(run).collect()
}
