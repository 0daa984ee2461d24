//! Text kept between visits. Where storage is blocked or full, it lasts until the page closes.

use std::cell::RefCell;

/// The version is that of the keys and of what they hold.
const PREFIX: &str = "queens-lab.v1.";

thread_local! {
    /// What the browser refused to keep.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn local_storage() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// The text last written under a key.
pub fn read(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| {
        let entry = unsaved.iter().find(|(other, _)| other == key);
        entry.map(|(_, text)| text.clone())
    });
    unsaved.or_else(|| local_storage()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

/// Keeps text under a key, and says whether it will outlast the page.
pub fn write(key: &str, text: &str) -> bool {
    let saved = local_storage()
        .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok());
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(other, _)| other != key);
        if !saved {
            unsaved.push((key.into(), text.into()));
        }
    });
    saved
}
