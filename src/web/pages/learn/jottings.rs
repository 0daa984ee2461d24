//! Answers that are typed but not yet checked. They outlast a visit to another page.

use std::cell::RefCell;
use std::collections::HashMap;

use yew::prelude::*;

use super::studies::use_studies;
use crate::board::Numbering;
use crate::web::hooks::{ByIdentity, ChildrenProps, use_provided};

/// A text, and the numbering in which it was typed.
type Jotting = (String, Numbering);
type Jottings = ByIdentity<RefCell<HashMap<String, Jotting>>>;

#[component]
pub fn JottingsProvider(props: &ChildrenProps) -> Html {
    let context = ByIdentity(use_mut_ref(HashMap::new));
    html! { <ContextProvider<Jottings> {context}>{ props.children.clone() }</ContextProvider<Jottings>> }
}

/// What the present student has typed for a question, and its setter.
#[hook]
pub fn use_jotting(question: &str) -> (Option<Jotting>, Callback<Jotting>) {
    let (jottings, render, studies) = (
        use_provided::<Jottings>(),
        use_force_update(),
        use_studies(),
    );
    let book = &studies.read().book;
    let key = format!("{}/{}/{question}", book.student_key, book.seed);
    let jotting = jottings.borrow().get(&key).cloned();
    let jot = move |jotting| {
        jottings.borrow_mut().insert(key.clone(), jotting);
        render.force_update();
    };
    (jotting, jot.into())
}
