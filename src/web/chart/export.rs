//! Saves a chart for a report.

use std::rc::Rc;

use yew::Callback;

use crate::plot::Chart;
use crate::web::browser::{download, png};
use crate::web::widgets::MenuItem;

/// Enough pixels for print across a page.
const PNG_SCALE: f64 = 2.5;

/// The menu items "Chart SVG" and "Chart PNG". The files are named after the chart's title.
pub fn export_items(chart: &Rc<Chart>, on_failure: &Callback<String>) -> Vec<MenuItem> {
    let item = |label: &'static str, as_png: bool| {
        let (chart, on_failure) = (Rc::clone(chart), on_failure.clone());
        let save = move |()| {
            let (stem, svg) = (file_stem(&chart.title), chart.draw_for_print().svg);
            if !as_png {
                return download::save(&format!("{stem}.svg"), "image/svg+xml", svg.as_bytes());
            }
            png::save_svg(format!("{stem}.png"), svg, PNG_SCALE, on_failure.clone());
        };
        MenuItem::action(label, save.into())
    };
    vec![item("Chart SVG", false), item("Chart PNG", true)]
}

fn file_stem(title: &str) -> String {
    let words = title.split(|character: char| !character.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(12).collect();
    format!("queens-{}", words.join("-").to_ascii_lowercase())
}
