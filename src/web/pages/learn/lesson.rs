//! One lesson: its text beside its questions.

use yew::prelude::*;

use super::card::QuestionCard;
use super::nameplate::Nameplate;
use super::parts::{Prose, Title, WayBack};
use super::studies::use_studies;
use crate::lab::lessons::{Destination, LESSONS, MarkTotals};
use crate::web::components::widgets::LinkButton;

#[derive(PartialEq, Properties)]
pub struct LessonViewProps {
    pub index: usize,
}

#[component]
pub fn LessonView(&LessonViewProps { index }: &LessonViewProps) -> Html {
    let studies = use_studies();
    let (studies, lesson) = (studies.read(), &LESSONS[index]);
    let book = &studies.book;
    let MarkTotals {
        questions, last, ..
    } = MarkTotals::of(studies.marks.in_lesson(index));
    let (label, onward) = match LESSONS.get(index + 1) {
        Some(next) => (
            format!("Next: {}", next.title),
            Destination::Lesson {
                index: index + 1,
                question: None,
            },
        ),
        None => ("Hand in your answers".to_owned(), Destination::HandIn),
    };
    html! {
        <div class="learn-lesson">
            <section class="card stack learn-text">
                <div class="row spread">
                    <WayBack label="All lessons" to={Destination::Course} />
                    <span class="muted small">{ format!("Lesson {} of {}", index + 1, LESSONS.len()) }</span>
                </div>
                <Title text={lesson.title} />
                <p class="learn-summary">{ &lesson.summary }</p>
                <Prose key={lesson.id} text={lesson.text.as_slice()} />
            </section>
            <div class="stack">
                <Nameplate />
                <div class="stack">
                    // What was typed for one workbook does not show in the next.
                    for place in 0..lesson.exercises.len() {
                        <QuestionCard key={format!("{}/{}/{place}", book.student_key, book.seed)}
                            lesson={index} {place} />
                    }
                </div>
                <div class="row spread">
                    <p class="muted">{ format!("{last} of {questions} right. Seed {}.", book.seed) }</p>
                    <LinkButton {label} class={classes!((last == questions).then_some("primary"))}
                        href={studies.href(onward)} />
                </div>
            </div>
        </div>
    }
}
