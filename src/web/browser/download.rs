//! Hands the user a file.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// Some browsers read the file only once the user has said where to save it.
const KEPT_MILLIS: u32 = 60_000;

/// Saves bytes under a file name.
pub fn save(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
    save_blob(name, &blob.unwrap_throw());
}

/// Saves a blob under a file name.
pub fn save_blob(name: &str, blob: &Blob) {
    let address = Url::create_object_url_with_blob(blob).unwrap_throw();
    let link: HtmlAnchorElement = super::create("a");
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(KEPT_MILLIS, move || drop(Url::revoke_object_url(&address))).forget();
}
