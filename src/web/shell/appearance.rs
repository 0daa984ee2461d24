//! The display settings: the theme, and how rows and columns are numbered.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use web_sys::MediaQueryList;
use yew::prelude::*;

use crate::board::Numbering;
use crate::web::browser::storage;
use crate::web::widgets::{Icon, Menu, MenuItem};

/// The event on the window that tells of a change.
const CHANGED: &str = "queens-appearance";

thread_local! {
 static PRESENT: Cell<Appearance> = Cell::default();
}

/// The display settings as they stand.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Appearance {
    pub numbering: Numbering,
    /// When this changes, so have the CSS variables, and a canvas must paint again.
    pub dark: bool,
}

/// A remembered choice. Each option is a stored value and its label, and the first is the default.
struct Setting {
    key: &'static str,
    heading: &'static str,
    options: &'static [(&'static str, &'static str)],
}

const THEME: Setting = Setting {
    key: "theme",
    heading: "Theme",
    options: &[
        ("auto", "As the device"),
        ("light", "Light"),
        ("dark", "Dark"),
    ],
};

const NUMBERING: Setting = Setting {
    key: "numbering",
    heading: "Number rows and columns",
    options: &[
        ("program", "From 0 at the top, as programs do"),
        ("textbook", "From 1 at the bottom, as the textbook does"),
    ],
};

impl Setting {
    fn chosen(&self) -> &'static str {
        let stored = storage::read(self.key).unwrap_or_default();
        let known = self.options.iter().find(|(value, _)| *value == stored);
        known.unwrap_or(&self.options[0]).0
    }
}

impl Appearance {
    /// The settings now. `on_change` hears of each change for as long as the listener lives.
    pub fn follow(on_change: Callback<Self>) -> (Self, EventListener) {
        let listener =
            EventListener::new(&window(), CHANGED, move |_| on_change.emit(PRESENT.get()));
        (PRESENT.get(), listener)
    }

    /// Reads the remembered settings, gives the document its theme, and tells those who follow.
    pub(super) fn apply() {
        let dark = match THEME.chosen() {
            "auto" => dark_device().is_some_and(|query| query.matches()),
            theme => theme == "dark",
        };
        drop(document_element().set_attribute("data-theme", if dark { "dark" } else { "light" }));
        let numbering = match NUMBERING.chosen() {
            "textbook" => Numbering::Textbook,
            _ => Numbering::Program,
        };
        let present = Self { numbering, dark };
        if PRESENT.replace(present) != present
            && let Ok(event) = Event::new(CHANGED)
        {
            drop(window().dispatch_event(&event));
        }
    }
}

pub(super) fn dark_device() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// The present value of one of base.css's variables, such as `--queen`.
pub fn css_variable(name: &str) -> String {
    let style = window()
        .get_computed_style(&document_element())
        .ok()
        .flatten();
    let value = style.and_then(|style| style.get_property_value(name).ok());
    value.unwrap_or_default().trim().into()
}

/// The header's Display menu.
pub(super) fn menu(on_change: &Callback<()>) -> Html {
    let mut items = Vec::new();
    for setting in [THEME, NUMBERING] {
        items.push(MenuItem::Heading(setting.heading));
        for &(value, label) in setting.options {
            let choose = on_change.reform(move |()| {
                storage::write(setting.key, value);
            });
            items.push(MenuItem::Choice(label, value == setting.chosen(), choose));
        }
    }
    html! { <Menu label="Display" icon={Icon::DISPLAY} quiet=true {items} /> }
}
