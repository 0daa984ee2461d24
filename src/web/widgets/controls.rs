//! Plain buttons, fields and tables. They are functions, which cost less to download than components.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Icon;
use crate::experiment::tables::Table;

/// A message that changes a component's state.
pub type Change<State> = Box<dyn FnOnce(&mut State)>;
type Handler<State, T> = Rc<dyn Fn(&mut State, T)>;

/// Turns a control's value into a change. The handler is boxed, or each would get its own copy of this.
pub fn changing<State: 'static, T: 'static>(
    send: Callback<Change<State>>,
    handler: Handler<State, T>,
) -> Callback<T> {
    Callback::from(move |value| {
        let handler = Rc::clone(&handler);
        send.emit(Box::new(move |state| handler(state, value)));
    })
}

pub fn button(
    class: &'static str,
    icon: Option<Icon>,
    label: &str,
    on_click: Callback<()>,
) -> Html {
    html! {
        <button type="button" {class} onclick={move |_| on_click.emit(())}>{ icon.map(Icon::view) }{ label }</button>
    }
}

pub fn icon_button(icon: Icon, label: String, on_click: Option<Callback<()>>) -> Html {
    html! {
        <button type="button" class="button quiet icon-only" aria-label={label.clone()} title={label}
            disabled={on_click.is_none()} onclick={on_click.map(|on_click| on_click.reform(drop))}>
            { icon.view() }
        </button>
    }
}

/// A labelled menu. The component's `rendered` must call `show_chosen_options`.
pub fn select(
    id: &str,
    label: &str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange = move |event: Event| {
        on_choose.emit(
            event
                .target_unchecked_into::<HtmlSelectElement>()
                .selected_index()
                .max(0) as usize,
        );
    };
    let id = format!("control-{id}");
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <select {id} data-chosen={chosen.to_string()} {onchange}>
                for (index, option) in options.into_iter().enumerate() {
                    <option value={index.to_string()}>{ option }</option>
                }
            </select>
        </div>
    }
}

/// A labelled text field with a line under it.
pub struct TextField<'a> {
    pub id: &'a str,
    pub label: &'a str,
    pub text: &'a str,
    pub placeholder: &'a str,
    pub numeric: bool,
    /// Help, or what is wrong.
    pub note: Result<&'a str, &'a str>,
}

impl TextField<'_> {
    pub fn view(&self, on_edit: Callback<String>) -> Html {
        let oninput = move |event: InputEvent| {
            on_edit.emit(event.target_unchecked_into::<HtmlInputElement>().value());
        };
        let id = format!("control-{}", self.id);
        let (note_id, invalid) = (format!("{id}-note"), self.note.is_err());
        html! {
            <div class="field">
                <label for={id.clone()}>{ self.label }</label>
                <input {id} type="text" value={self.text.to_owned()} placeholder={self.placeholder.to_owned()} {oninput}
                    inputmode={self.numeric.then_some("numeric")} autocomplete="off" spellcheck="false"
                    aria-describedby={note_id.clone()} aria-invalid={invalid.then_some("true")} />
                <p id={note_id} class={if invalid { "error" } else { "help" }} aria-live={invalid.then_some("polite")}>
                    { self.note.unwrap_or_else(|problem| problem) }
                </p>
            </div>
        }
    }
}

pub fn checkbox(label: &str, checked: bool, on_toggle: Callback<()>) -> Html {
    html! {
        <label class="check"><input type="checkbox" {checked} onchange={move |_| on_toggle.emit(())} />{ label }</label>
    }
}

/// A table that scrolls sideways where it must. `links` makes each row's heading a link.
pub fn table(table: &Table, links: &[String]) -> Html {
    let class = |column: usize| (column >= table.text_columns).then_some("number");
    html! {
        <div class="scroll" tabindex="0" role="region" aria-label={table.title.clone()}>
            <table class="table">
                <thead><tr>
                    for (column, text) in table.header.iter().enumerate() {
                        <th scope="col" class={class(column)}>{ text }</th>
                    }
                </tr></thead>
                <tbody>
                    for (index, row) in table.rows.iter().enumerate() {
                        <tr>
                            <th scope="row">
                                if let Some(link) = links.get(index) { <a href={link.clone()}>{ &row[0] }</a> } else { { &row[0] } }
                            </th>
                            for (column, text) in row.iter().enumerate().skip(1) { <td class={class(column)}>{ text }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

pub fn small_print(text: &str) -> Html {
    html! { <p class="help">{ text }</p> }
}

pub fn alert(text: &str) -> Html {
    html! { <p class="alert danger" role="alert">{ text }</p> }
}
