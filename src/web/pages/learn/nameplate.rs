//! Says on a lesson whose workbook the answers go into.

use yew::prelude::*;

use super::studies::use_studies;
use crate::lab::lessons::{Destination, Workbook};
use crate::web::components::widgets::{Button, Icon, LinkButton};

#[component]
pub fn Nameplate() -> Html {
    let model = use_studies();
    let studies = model.read();
    let book = &studies.book;
    let whose = if book.has_name() {
        format!("Workbook of {}", book.label())
    } else {
        format!(
            "Workbook without a name: seed {}, {}",
            book.seed,
            book.extent()
        )
    };
    let way_to = |other: &Workbook| {
        let (label, other) = (
            format!("Open your {} for seed {}", other.extent(), other.seed),
            other.clone(),
        );
        let on_click = model.callback(move |studies, ()| studies.switch(&other));
        html! { <Button {label} icon={Icon::RIGHT} class="quiet" guarded=true {on_click} /> }
    };
    html! {
        <section class="card row spread learn-nameplate" aria-label="Whose workbook">
            <p aria-live="polite">{ whose }</p>
            <div class="row">
                { for studies.own_others().map(way_to) }
                if studies.has_nameless_twin() {
                    <LinkButton label="Find answers kept without a name" class="quiet"
                        href={studies.href(Destination::HandIn)} />
                }
                if !book.has_name() {
                    <LinkButton label="Give your name" class="quiet" href={studies.href(Destination::HandIn)} />
                }
                <Button label="New student" icon={Icon::PLUS} class="quiet" guarded=true
                    on_click={model.callback(|studies, ()| studies.start_anew())} />
            </div>
            <FormerName />
        </section>
    }
}

/// Asks whether a name was corrected or taken over, until that is answered.
#[component]
pub fn FormerName() -> Html {
    let model = use_studies();
    let studies = model.read();
    html! {
        if let Some(name) = studies.former_name() {
            <div class="alert small row learn-former">
                <p>{ format!("The answers kept here were given as “{name}”. Is that someone else?") }</p>
                <Button label="Yes, start my own workbook" guarded=true
                    on_click={model.callback(|studies, ()| studies.part_from_former())} />
                <Button label="No, they are mine" guarded=true on_click={model.callback(|studies, ()| studies.own_name())} />
            </div>
        }
    }
}
