//! One field of the settings form: its label, its control, and its help or its problem.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Message, SettingsForm};
use crate::algorithms::{ALGORITHMS, Algorithm, Family};
use crate::parameters::{Field, Kind};
use crate::web::widgets::Icon;

pub fn view(ctx: &Context<SettingsForm>, field: &Field, algorithm: &Algorithm) -> Html {
    let (props, key) = (ctx.props(), field.key);
    let id = format!("{}-{key}", props.id);
    let described_by = format!("{id}-note");
    let locked = props.locked.iter().any(|other| other == key);
    let invalid = field.problem.is_some().then_some("true");

    let control = if let Kind::Choice(choices) = &field.kind {
        let onchange = ctx.link().callback(move |event: Event| {
            Message::Set(
                key,
                event.target_unchecked_into::<HtmlSelectElement>().value(),
            )
        });
        html! {
            <select id={id.clone()} data-chosen={field.value.to_string()} disabled={locked} {onchange}
                aria-describedby={described_by.clone()} aria-invalid={invalid}>
                if key == "algorithm" {
                    { algorithm_options() }
                } else {
                    for choice in choices { { option(choice.id, choice.label, choice.help) } }
                }
            </select>
        }
    } else {
        // The field keeps the text as typed. Writing the parsed number back would turn `0.0` into `0`.
        let value = props
            .draft
            .get(key)
            .map_or_else(|| field.default.to_string(), str::to_owned);
        let oninput = ctx.link().callback(move |event: InputEvent| {
            Message::Set(
                key,
                event.target_unchecked_into::<HtmlInputElement>().value(),
            )
        });
        let (inputmode, placeholder) = match field.kind {
            Kind::Whole { .. } => ("numeric", None),
            Kind::Limit { .. } => ("numeric", Some("no limit")),
            Kind::Rate | Kind::Real { .. } => ("decimal", None),
            _ => ("text", Some("none")),
        };
        html! {
            <input id={id.clone()} type="text" {inputmode} {placeholder} {value} {oninput} disabled={locked}
                autocomplete="off" spellcheck="false" aria-describedby={described_by.clone()} aria-invalid={invalid} />
        }
    };
    let wide = matches!(field.kind, Kind::Choice(_) | Kind::Squares | Kind::Rows);
    html! {
        <div class={if wide { "field" } else { "field beside" }} key={key}>
            <label for={id}>{ field.label }{ locked.then(|| Icon::LOCK.view()) }</label>
            if key == "seed" && !locked {
                <button type="button" class="button icon-only" aria-label="New seed" title="New seed"
                    onclick={ctx.link().callback(|_| Message::NewSeed)}>{ Icon::DICE.view() }</button>
            }
            { control }
            <p id={described_by} class={if invalid.is_some() { "error" } else { "help" }} aria-live={invalid.map(|_| "polite")}>
                { field.problem.as_deref().unwrap_or(field.help) }
                if key == "algorithm" { <cite>{ algorithm.source }</cite> }
            </p>
        </div>
    }
}

fn option(id: &'static str, label: &'static str, title: &'static str) -> Html {
    html! { <option key={id} value={id} {title}>{ label }</option> }
}

fn algorithm_options() -> Html {
    html! {
        for family in Family::ALL {
            <optgroup label={family.name()}>
                for each in ALGORITHMS.iter().filter(|each| each.family == family) {
                    { option(each.id, each.name, each.idea) }
                }
            </optgroup>
        }
    }
}

/// A menu that a user has touched ignores its options' `selected` attribute, so it is set directly.
pub fn show_chosen_options(form: &Element) {
    let Ok(menus) = form.query_selector_all("select") else {
        return;
    };
    for menu in (0..menus.length()).filter_map(|index| menus.get(index)) {
        let menu: HtmlSelectElement = menu.unchecked_into();
        menu.set_value(&menu.get_attribute("data-chosen").unwrap_or_default());
    }
}
