//! The way out of a course system's frame, which may block downloads and forget answers.

use gloo::utils::window;
use yew::prelude::*;

use super::studies::use_studies;
use crate::board::Numbering;
use crate::engine::Link;
use crate::lab::lessons::{Destination, LearnLink};
use crate::web::components::widgets::CopyButton;
use crate::web::hooks::{Page, use_numbering};

pub fn is_framed() -> bool {
    window()
        .top()
        .ok()
        .flatten()
        .is_some_and(|top| !js_sys::Object::is(&top, &window()))
}

#[component]
pub fn FrameNotice() -> Html {
    let studies = use_studies();
    let studies = studies.read();
    let is_marking = matches!(studies.link.to, Destination::Class { .. });
    let link = LearnLink {
        answers: (!is_marking && !studies.book.is_blank()).then(|| studies.book.clone()),
        ..studies.link.clone()
    };
    let advice = if is_marking {
        "This page is inside another, which may block Export. If no tab opens, copy the link into one."
    } else {
        "This page is inside another, which may block downloads and forget your answers. The link takes \
         your answers along, so keep it to yourself. If no tab opens, copy the link into one. A copy of your \
         answers may stay here: on a shared computer, use Remove my work in both places."
    };
    let numbering = Some(use_numbering()).filter(|numbering| *numbering != Numbering::default());
    let query = Link::framing(&link.query(), false, numbering);
    let href = AttrValue::from(Page::Learn.full_link(&query));
    html! {
        <div class="alert row spread learn-frame">
            <p>{ advice }</p>
            <div class="row">
                <a class="button" href={&href} target="_blank" rel="noopener">{ "Open in its own tab" }</a>
                <CopyButton label="Copy the link" text={&href} />
            </div>
        </div>
    }
}
