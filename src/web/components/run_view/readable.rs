//! Lets words and pictures lag behind a run that goes by too fast to be read.

use yew::prelude::*;

use crate::web::browser::clock;
use crate::web::hooks::Model;

/// The model, as a prop that changes at most every so many `millis` unless the run `is_legible`.
/// A component that gets it renders no more often than that.
#[hook]
pub fn use_readable<T: 'static>(model: &Model<T>, is_legible: bool, millis: f64) -> Model<T> {
    let now = clock::now();
    let held = use_mut_ref(|| (model.clone(), now, is_legible));
    let mut held = held.borrow_mut();
    let (_, since, was_legible) = *held;
    if is_legible || was_legible || now - since > millis {
        *held = (model.clone(), now, is_legible);
    }
    held.0.clone()
}
