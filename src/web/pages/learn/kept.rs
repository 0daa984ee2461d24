//! The other workbooks in this browser: opening, joining and removing them.

use yew::prelude::*;

use super::confirm::AskingButton;
use super::parts::NEWS_ID;
use super::studies::{Studies, use_studies};
use crate::lab::lessons::Workbook;
use crate::web::components::widgets::{Button, Icon};
use crate::web::hooks::Model;

#[component]
pub fn OtherWorkbooks() -> Html {
    let model = use_studies();
    let studies = model.read();
    html! {
        if studies.others().next().is_some() {
            <div class="learn-others">
                <h3>{ "Also kept in this browser" }</h3>
                <div>{ for studies.others().map(|other| entry(&model, &studies.book, other)) }</div>
            </div>
        }
    }
}

fn entry(model: &Model<Studies>, open: &Workbook, other: &Workbook) -> Html {
    let doing = |action: fn(&mut Studies, &Workbook)| {
        let other = other.clone();
        model.callback(move |studies, ()| action(studies, &other))
    };
    let label = other.label();
    let may_be_ours = other.seed == open.seed
        && (!open.has_name() || !other.has_name() || other.is_namesake_of(open));
    let joining = format!(
        "If both are yours, “{label}” can become part of “{}”. For each question the better \
         attempt stands. They cannot be parted again.",
        open.label()
    );
    html! {
        <div key={format!("{}/{}", other.student_key, other.seed)} class="learn-other">
            <Button label={label.clone()} icon={Icon::RIGHT} class="quiet learn-open" guarded=true
                on_click={doing(Studies::switch)} />
            if may_be_ours && !open.is_blank() {
                <AskingButton label="Join" warning={joining} consent="Join them" landing={NEWS_ID}
                    on_consent={doing(Studies::join)} />
            }
            <AskingButton label={format!("Remove {label}")} icon={Icon::TRASH} consent="Remove" landing={NEWS_ID}
                warning="This workbook will be gone from this browser for good, and with a student's last one, their programs. A file that was downloaded stays."
                on_consent={doing(Studies::remove)} />
        </div>
    }
}
