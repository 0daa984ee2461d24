//! The part of the Share dialog in which a teacher makes an assignment of a run.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Message;
use crate::parameters::{Draft, Field, Section};
use crate::run::Review;
use crate::sharing::Assignment;

pub fn view(assignment: &Assignment, settings: &Draft, send: &Callback<Message>) -> Html {
    let fields = Review::of(settings).settings.fields;
    let lock = |&Field { key, label, .. }: &Field| {
        html! {
            <label class="check">
                <input type="checkbox" checked={assignment.is_locked(key)}
                    onchange={send.reform(move |_| Message::ToggleLock(key))} />
                { label }
            </label>
        }
    };
    let on_title = send.reform(|event: InputEvent| {
        Message::Title(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let on_task = send.reform(|event: InputEvent| {
        Message::Task(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <details>
            <summary>
                { "Make it an assignment " }
                if *assignment != Assignment::default() { <span class="badge">{ "in the link" }</span> }
            </summary>
            <div class="stack">
                <div class="field">
                    <label for="share-title">{ "Title" }</label>
                    <input id="share-title" value={assignment.title.clone()} oninput={on_title} />
                </div>
                <div class="field">
                    <label for="share-task">{ "Task" }</label>
                    <textarea id="share-task" rows="3" value={assignment.task.clone()} oninput={on_task} />
                </div>
                <fieldset>
                    <legend>{ "Lock these fields" }</legend>
                    <div class="share-locks">
                        { for fields.iter().filter(|field| field.section != Section::Unused).map(lock) }
                    </div>
                    <p class="help">{ "A lock prevents slips. Anyone can remove it by editing the link." }</p>
                </fieldset>
            </div>
        </details>
    }
}
