//! One exercise: the student's own question, or another like it for practice.

use std::rc::Rc;

use yew::prelude::*;

use super::answer::QuestionView;
use super::studies::use_studies;
use crate::lab::lessons::{Answer, Attempt, Destination, LESSONS, Question, Watch, Workbook};
use crate::web::browser::dom::focus_id;
use crate::web::browser::seed;
use crate::web::components::widgets::{Button, Icon, LinkButton};
use crate::web::hooks::{ByIdentity, Page, setting, use_numbering};

pub fn heading_id(question: &str) -> String {
    format!("question-{question}")
}

#[derive(PartialEq, Properties)]
pub struct QuestionCardProps {
    pub lesson: usize,
    pub place: usize,
}

#[component]
pub fn QuestionCard(&QuestionCardProps { lesson, place }: &QuestionCardProps) -> Html {
    let (model, numbering) = (use_studies(), use_numbering());
    // While another question of this kind is being tried: its seed and answer, which are not kept.
    let practice = use_state(|| None::<Workbook>);
    let (studies, exercises) = (model.read(), &LESSONS[lesson].exercises);
    let (exercise, own) = (&exercises[place], &studies.book);
    let id = exercise.id.split_once('/').unwrap_or_default().1;
    let book = practice.as_ref().unwrap_or(own);
    let question = use_memo((book.seed, numbering), |&(seed, numbering)| {
        exercise.ask(seed, numbering).map(Rc::new)
    });
    let attempt = book.attempt(&exercise.id);
    let awaited = exercise
        .continues
        .as_ref()
        .map(|earlier| &exercises[earlier.0]);

    let on_answer = {
        let (model, practice) = (model.clone(), practice.clone());
        move |answer: Answer| {
            model.update(|studies| {
                // Back from the Run page then comes to this question.
                studies.link.to = Destination::Lesson {
                    index: lesson,
                    question: Some(id.to_owned()),
                };
                match (*practice).clone() {
                    Some(mut book) => {
                        book.record(&exercise.id, answer);
                        practice.set(Some(book));
                    }
                    None => studies.record(&exercise.id, answer),
                }
            });
        }
    };
    let practise = setting(&practice).reform(move |wanted: bool| {
        focus_id(&heading_id(id));
        wanted.then(|| Workbook::new(seed::fresh()))
    });
    let body = match (
        &*question,
        awaited.filter(|earlier| own.attempt(&earlier.id).is_none()),
    ) {
        (Err(mistake), _) => html! { <p class="error">{ mistake }</p> },
        (_, Some(earlier)) => html! {
            <p class="muted">{ format!("This goes on from “{}”. Answer that first.", earlier.title) }</p>
        },
        (Ok(question), None) => html! {
            <QuestionView key={book.seed} {id} text={exercise.text.as_slice()} moral={exercise.moral.as_slice()}
                question={ByIdentity(Rc::clone(question))} attempt={attempt.cloned()} {on_answer}>
                if attempt.is_some() {
                    { watch_link(&question.watch) }
                    <Button label="Another like it" icon={Icon::DICE} class="quiet"
                        on_click={practise.reform(|()| true)} />
                }
                if practice.is_some() {
                    <Button label="Back to my question" icon={Icon::LEFT} class="quiet"
                        on_click={practise.reform(|()| false)} />
                }
            </QuestionView>
        },
    };
    html! {
        <section class="card stack learn-card">
            <div class="row spread">
                <h2 id={heading_id(id)} tabindex="-1">{ format!("{}. {}", place + 1, exercise.title) }</h2>
                if practice.is_some() {
                    <span class="badge">{ "Practice: not handed in" }</span>
                } else if let Some(praise) = question.as_deref().ok().zip(attempt).and_then(praise) {
                    <span class="badge good">{ praise }</span>
                }
            </div>
            { body }
        </section>
    }
}

fn praise((question, attempt): (&Question, &Attempt)) -> Option<&'static str> {
    if question.is_right(&attempt.first) {
        Some("Right first try")
    } else {
        question.is_right(&attempt.last).then_some("Put right")
    }
}

fn watch_link(watch: &Watch) -> Html {
    let (label, href) = match watch {
        Watch::Run(query) => ("Watch it in Run", Page::Run.link(query)),
        Watch::Compare(query) => ("Repeat it in Compare", Page::Compare.link(query)),
    };
    html! { <LinkButton {label} icon={Icon::PLAY} {href} /> }
}
