//! The parts of the Share dialog that every page has.

use gloo::utils::{document, window};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Message;
use crate::board::grouped;
use crate::sharing::{QrCode, iframe};
use crate::web::browser::png;
use crate::web::widgets::{CopyButton, Icon};

const PIXELS_PER_MODULE: f64 = 16.0;

/// The link, to copy or to open.
pub fn view(link: &str) -> Html {
    let link = AttrValue::from(link.to_owned());
    let host = window().location().hostname().unwrap_or_default();
    let is_local = matches!(host.as_str(), "" | "localhost" | "127.0.0.1" | "[::1]");
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="field">
            <label for="share-link">{ "Link" }</label>
            <div class="share-link">
                <input id="share-link" class="mono" readonly=true value={&link} onfocus={select} />
                <CopyButton label="Copy link" text={&link} primary=true at_once=true />
            </div>
            <p class="help">
                { if is_local {
                    "This copy of Queens Lab is on your own device, so the link opens only here. For a class, share from a published copy. "
                } else {
                    "It holds all the settings, so it shows the same on every device. "
                } }
                <a href={link} target="_blank">{ "Try it in a new tab" }</a>
            </p>
        </div>
    }
}

/// The link's QR code, or why there is none.
pub fn qr_code(link: &str, large: bool, send: &Callback<Message>) -> Html {
    let Some(code) = QrCode::of(link) else {
        let (length, limit) = (grouped(link.len() as u64), grouped(QrCode::MAX_BYTES));
        let text = format!(
            "This link is too long for a QR code: it has {length} characters, and a code holds {limit}. The link itself still works."
        );
        return html! { <p class="alert warning" role="status">{ text }</p> };
    };
    let (svg, failed) = (AttrValue::from(code.svg()), send.reform(Message::Failed));
    let save = move |_| {
        let name = "queens-lab-qr.png".to_owned();
        png::save_svg(name, svg.to_string(), PIXELS_PER_MODULE, failed.clone());
    };
    html! {
        <div class="share-code stack">
            <svg role="img" aria-label="QR code of the link" viewBox={format!("0 0 {0} {0}", code.side)}>
                <path d={code.path} />
            </svg>
            <div class="row">
                <button type="button" class="button" onclick={send.reform(|_| Message::ToggleLargeCode)}>
                    { if large { "Shrink" } else { "Enlarge" } }
                </button>
                <button type="button" class="button" onclick={save}>{ Icon::DOWNLOAD.view() }{ "PNG" }</button>
            </div>
        </div>
    }
}

/// The HTML for a course page.
pub fn embedding(link: &str, title: &str) -> Html {
    let snippet = AttrValue::from(iframe(link, title));
    html! {
        <details>
            <summary>{ "Embed in a course page" }</summary>
            <div class="field">
                <label for="share-iframe">{ "HTML to paste" }</label>
                <textarea id="share-iframe" class="mono" rows="4" readonly=true value={&snippet} />
                <div><CopyButton label="Copy HTML" text={snippet} /></div>
            </div>
        </details>
    }
}

/// The offer of the whole app as one file, where scripts/package has put one beside the page.
pub fn one_file_edition() -> Option<Html> {
    document().query_selector("#glue[data-packaged]").ok()??;
    Some(html! {
        <p class="help">
            { "No network in class? " }
            <a href="queens-lab.html" download="queens-lab.html">{ "Download Queens Lab as one file" }</a>
            { ". It opens with a double click." }
        </p>
    })
}
