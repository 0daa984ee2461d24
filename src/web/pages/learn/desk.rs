//! The teacher's side of the Learn page: a class's files, marked and still to mark.
//!
//! It outlasts a visit to another page. It is never stored, since it holds students' names.

use std::cmp::Ordering;
use std::collections::VecDeque;

use js_sys::{Array, JsString, Object};
use yew::prelude::*;

use super::checking::use_code_checks;
use crate::lab::lessons::{Class, Upload};
use crate::web::browser::{clock, take_turns};
use crate::web::hooks::{ChildrenProps, Model, use_model, use_provided, use_task_with};
use crate::web::workers::PythonStage;

/// The page gets a turn after this much marking.
const SLICE_MILLIS: f64 = 12.0;

pub struct Desk {
    pub class: Class,
    pub pile: VecDeque<Upload>,
    /// What the teacher has taken out and may put back, the latest last.
    pub removed: Vec<Upload>,
    pub python: PythonStage,
}

/// As the browser's language orders them.
fn collate(a: &str, b: &str) -> Ordering {
    JsString::from(a)
        .locale_compare(b, &Array::new(), &Object::new())
        .cmp(&0)
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            class: Class::new(collate),
            pile: VecDeque::new(),
            removed: Vec::new(),
            python: PythonStage::default(),
        }
    }
}

impl Desk {
    pub fn take_in(&mut self, files: Vec<Upload>) {
        self.pile.extend(files.into_iter().flat_map(Upload::unpack));
    }

    pub fn remove(&mut self, place: usize) {
        self.removed.extend(self.class.remove(place));
    }

    pub fn dismiss(&mut self, place: usize) {
        self.removed.extend(self.class.dismiss(place));
    }

    pub fn undo(&mut self) {
        if let Some(file) = self.removed.pop() {
            self.class.add(&file);
        }
    }

    fn mark_some(&mut self) {
        let deadline = clock::now() + SLICE_MILLIS;
        while clock::now() < deadline
            && let Some(file) = self.pile.pop_front()
        {
            self.class.add(&file);
        }
    }
}

#[hook]
pub fn use_desk() -> Model<Desk> {
    use_provided()
}

/// Holds the desk, and marks whatever is on its pile.
#[component]
pub fn DeskProvider(props: &ChildrenProps) -> Html {
    let desk = use_model(Desk::default);
    // Each update of the desk renders this again, and so marks the next slice.
    use_task_with(desk.clone(), async |desk: Model<Desk>| {
        if !desk.read().pile.is_empty() {
            take_turns().await;
            desk.update(Desk::mark_some);
        }
    });
    use_code_checks(&desk);
    html! { <ContextProvider<Model<Desk>> context={desk}>{ props.children.clone() }</ContextProvider<Model<Desk>>> }
}
