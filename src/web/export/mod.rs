//! Takes a board out of the page: as text in any notation that holds it, and as a picture.

mod text;

pub use text::BoardText;

use std::rc::Rc;

use yew::Callback;

use super::browser::{download, png};
use crate::board::{Layout, Numbering};
use crate::notation::{self, Notation};
use crate::web::widgets::MenuItem;

/// Pixels of a PNG file for each of the SVG picture's.
const PNG_SCALE: f64 = 2.0;

/// Menu items that download the board as PNG and as SVG.
pub fn picture_items(
    layout: &Rc<Layout>,
    numbering: Numbering,
    on_failure: &Callback<String>,
) -> Vec<MenuItem> {
    let item = |label, as_png: bool| {
        let (layout, on_failure) = (Rc::clone(layout), on_failure.clone());
        let save = move |()| {
            let (svg, stem) = (
                notation::svg(&layout, numbering),
                format!("board-{}", layout.n),
            );
            if !as_png {
                return download::save(&format!("{stem}.svg"), "image/svg+xml", svg.as_bytes());
            }
            png::save_svg(format!("{stem}.png"), svg, PNG_SCALE, on_failure.clone());
        };
        MenuItem::action(label, save.into())
    };
    vec![
        MenuItem::Heading("Board as a picture"),
        item("Board PNG", true),
        item("Board SVG", false),
    ]
}

fn holding(layout: &Layout) -> impl Iterator<Item = Notation> {
    Notation::ALL
        .into_iter()
        .filter(|notation| notation.refusal(layout).is_none())
}

fn save_text(layout: &Layout, notation: Notation) {
    if let Some(text) = notation.write(layout) {
        let name = format!(
            "board-{}-{}.{}",
            layout.n,
            notation.id(),
            notation.extension()
        );
        download::save(&name, "text/plain;charset=utf-8", (text + "\n").as_bytes());
    }
}
