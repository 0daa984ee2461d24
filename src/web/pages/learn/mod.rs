//! The Learn page: the course, one lesson with its questions, or a class's marks.

mod answer;
mod card;
mod checking;
mod code_marks;
mod confirm;
mod course;
mod desk;
mod figure;
mod frame;
mod hand_in;
mod jottings;
mod kept;
mod lesson;
mod marking;
mod nameplate;
mod parts;
mod roll;
mod studies;

pub use desk::DeskProvider;
pub use jottings::JottingsProvider;

use gloo::utils::window;
use yew::prelude::*;

use crate::engine::Link;
use crate::lab::lessons::{Destination, Upload};
use crate::web::browser::dom::focus_id;
use crate::web::components::widgets::Warning;
use crate::web::hooks::{
    Model, Page, PageProps, use_dropped_files, use_event, use_link, use_model, use_storage,
};
use course::Course;
use desk::use_desk;
use frame::{FrameNotice, is_framed};
use lesson::LessonView;
use marking::ClassView;
use parts::{NEWS_ID, uploads};
use studies::Studies;

const UNSAVED: &str = "This browser is not keeping your answers. They last until you close or reload \
    the page, so download them before you leave.";

#[component]
pub fn LearnPage(PageProps { query }: &PageProps) -> Html {
    let (storage, desk) = (use_storage(), use_desk());
    let model = use_model(|| Studies::open(query, storage));
    use_effect_with((), {
        let (desk, exercise) = (desk.clone(), model.read().link.exercise.clone());
        move |()| {
            if exercise.is_some() {
                desk.update(|desk| desk.class.check_loose_as(exercise));
            }
        }
    });
    let on_files = {
        let model = model.clone();
        Callback::from(move |files| {
            let files = uploads(files);
            let is_marking = matches!(model.read().link.to, Destination::Class { .. });
            if is_marking || Upload::are_of_a_class(&files) {
                desk.update(|desk| desk.take_in(files));
                model.update(Studies::turn_to_class);
            } else {
                model.update(|studies| studies.resume(&files));
                focus_id(NEWS_ID);
            }
        })
    };
    let limit = |name: String| Upload::most_bytes(&name);
    use_dropped_files(limit.into(), on_files.clone());
    let catch_up = model.callback(|studies, ()| _ = studies.catch_up());
    use_event(window(), &["storage", "pageshow"], move |_: Event| {
        catch_up.emit(());
    });
    let studies = model.read();
    use_link(Page::Learn, studies.link.query());
    let (to, embedded) = (studies.link.to.clone(), Link::new(query).is_embedded());
    use_effect_with((), move |()| land(&to, embedded));
    html! {
        <ContextProvider<Model<Studies>> context={model.clone()}>
            <div class="learn stack">
                if is_framed() {
                    <FrameNotice />
                }
                for alert in &studies.alerts {
                    <Warning text={alert.clone()} />
                }
                if !matches!(studies.link.to, Destination::Class { .. }) {
                    if !studies.is_saved {
                        <Warning text={UNSAVED} />
                    }
                    <div id={NEWS_ID} class="stack" tabindex="-1" role="status">
                        for sentence in &studies.news {
                            <p class="alert">{ sentence }</p>
                        }
                    </div>
                }
                {
                    match studies.link.to {
                        Destination::Course | Destination::HandIn => html! { <Course /> },
                        Destination::Lesson { index, .. } => html! { <LessonView {index} /> },
                        Destination::Class { student } => html! { <ClassView {student} {on_files} /> },
                    }
                }
            </div>
        </ContextProvider<Model<Studies>>>
    }
}

/// The link that was followed is gone, and the focus with it. This puts the focus where the link led.
fn land(destination: &Destination, embedded: bool) {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    match destination {
        Destination::HandIn => focus_id(hand_in::NAME_ID),
        Destination::Course => {}
        _ if embedded => {}
        Destination::Lesson {
            question: Some(id), ..
        } => focus_id(&card::heading_id(id)),
        _ => focus_id(parts::TITLE_ID),
    }
}
