//! One question: asking it, checking the answer, and saying what came of it.

use yew::prelude::*;

use super::markup::{alert, div, element, form, landing, link, prose, submit, text};
use super::{Action, Entry, LearnPage, figure};
use crate::board::Numbering;
use crate::lessons::{Attempt, Exercise, Input, Question, Watch, Workbook};
use crate::web::shell::{Page, address};
use crate::web::widgets::Icon;
use crate::web::widgets::controls::{TextField, button, table};

pub struct Card {
    exercise: &'static Exercise,
    question: Result<Question, String>,
    /// The answer as typed, not yet checked.
    pub text: String,
    /// While another question of this kind is being tried: its seed and answer, which are not kept.
    practice: Option<Workbook>,
}

pub fn heading_id(question: &str) -> String {
    format!("question-{question}")
}

impl Card {
    pub fn new(
        exercise: &'static Exercise,
        own: &Workbook,
        practice: Option<Workbook>,
        numbering: Numbering,
    ) -> Self {
        let book = practice.as_ref().unwrap_or(own);
        let question = exercise.ask(book.seed, numbering);
        let text = match (&question, book.attempt(&exercise.id)) {
            (Ok(question), Some(attempt)) => question.input.write(&attempt.last, numbering),
            _ => String::new(),
        };
        Self {
            exercise,
            question,
            text,
            practice,
        }
    }

    /// The lesson's id and the question's own.
    fn ids(&self) -> (&'static str, &'static str) {
        self.exercise.id.split_once('/').unwrap_or_default()
    }

    fn feedback_id(&self) -> String {
        format!("feedback-{}", self.ids().1)
    }
}

impl LearnPage {
    /// Sets the student's own question, or one for practice.
    pub(super) fn deal(&mut self, place: usize, practice: Option<Workbook>) {
        let card = &mut self.cards[place];
        *card = Card::new(card.exercise, &self.shelf.open, practice, self.numbering);
        self.focus = Some(heading_id(card.ids().1));
    }

    /// A square that was typed stays the same square.
    pub(super) fn renumber(&mut self, numbering: Numbering) {
        for card in &mut self.cards {
            let Ok(Question { input, .. }) = &card.question else {
                continue;
            };
            let text = match (input, input.read(&card.text, self.numbering)) {
                (Input::Square(_) | Input::Rows(_), Ok(answer)) => input.write(&answer, numbering),
                _ => card.text.clone(),
            };
            *card = Card::new(
                card.exercise,
                &self.shelf.open,
                card.practice.take(),
                numbering,
            );
            card.text = text;
        }
        self.numbering = numbering;
    }

    pub(super) fn check(&mut self, place: usize) {
        let card = &mut self.cards[place];
        let Ok(question) = &card.question else { return };
        let answer = match question.input.read(&card.text, self.numbering) {
            Ok(answer) => answer,
            Err(advice) => return self.refuse(Entry::Answer(place), &advice),
        };
        // A right answer takes the form away, and the focus must go somewhere.
        self.focus = question.is_right(&answer).then(|| card.feedback_id());
        let (id, (lesson, own_id)) = (&card.exercise.id, card.ids());
        match &mut card.practice {
            Some(practice) => practice.record(id, answer),
            None => self.reshelve(&|shelf| shelf.open.record(id, answer.clone())),
        }
        // Back from the Run page then comes to this question.
        address::write(
            Page::Learn,
            &self.query(&[("lesson", lesson), ("question", own_id)]),
        );
    }

    pub(super) fn card(&self, place: usize) -> Html {
        let card = &self.cards[place];
        let (exercise, own) = (card.exercise, &self.shelf.open);
        let attempt = card.practice.as_ref().unwrap_or(own).attempt(&exercise.id);
        let awaited = exercise
            .continues
            .as_ref()
            .map(|earlier| self.cards[earlier.0].exercise);
        let awaited = awaited.filter(|earlier| own.attempt(&earlier.id).is_none());
        let body = match (&card.question, awaited) {
            (Err(mistake), _) => text("p", "error", mistake),
            (_, Some(earlier)) => text(
                "p",
                "muted",
                &format!("This goes on from “{}”. Answer that first.", earlier.title),
            ),
            (Ok(question), None) => self.question(place, question, attempt),
        };
        let badge = match (&card.question, attempt) {
            _ if card.practice.is_some() => text("span", "badge", "Practice: not handed in"),
            (Ok(question), Some(attempt)) if question.is_right(&attempt.first) => {
                text("span", "badge good", "Right first try")
            }
            (Ok(question), Some(attempt)) if question.is_right(&attempt.last) => {
                text("span", "badge good", "Put right")
            }
            _ => Html::default(),
        };
        let title = format!("{}. {}", place + 1, exercise.title);
        let heading = landing("h2", heading_id(card.ids().1), None, vec![title.into()]);
        element(
            "section",
            "card stack learn-card",
            vec![div("row spread", vec![heading, badge]), body],
        )
    }

    fn question(&self, place: usize, question: &Question, attempt: Option<&Attempt>) -> Html {
        let card = &self.cards[place];
        let is_done = attempt.is_some_and(|attempt| question.is_right(&attempt.last));
        let asking = vec![
            prose(&card.exercise.text),
            text("p", "learn-prompt", &question.prompt),
            figure::strips(&question.strips),
            question
                .table
                .iter()
                .map(|figures| table(figures, &[]))
                .collect(),
        ];
        let board = question.figure.as_ref().map(|shown| {
            let chosen = question.input.read(&card.text, self.numbering).ok();
            let view = figure::View {
                question,
                chosen,
                attempt,
                numbering: self.numbering,
            };
            view.board(shown, self.on_type(Entry::Answer(place)))
        });
        let mut actions = Vec::new();
        if attempt.is_some() {
            let (label, href) = match &question.watch {
                Watch::Run(query) => ("Watch it in Run", Page::Run.link(query)),
                Watch::Compare(query) => ("Repeat it in Compare", Page::Compare.link(query)),
            };
            actions.push(link("button", href, Some(Icon::PLAY), label));
            actions.push(button(
                "button quiet",
                Some(Icon::DICE),
                "Another like it",
                self.on(Action::Practise(place)),
            ));
        }
        if card.practice.is_some() {
            actions.push(button(
                "button quiet",
                Some(Icon::LEFT),
                "Back to my question",
                self.on(Action::EndPractice(place)),
            ));
        }
        let feedback = attempt.map(|attempt| self.feedback(question, attempt));
        let afterword = match attempt {
            None => Html::default(),
            Some(_) if is_done => div("learn-moral stack", vec![prose(&card.exercise.moral)]),
            Some(_) => element(
                "details",
                "",
                vec![
                    text("summary", "", "Show the working"),
                    text("p", "", &question.working),
                ],
            ),
        };
        let answering = vec![
            if is_done {
                Html::default()
            } else {
                self.answer_form(place, &question.input)
            },
            landing(
                "div",
                card.feedback_id(),
                Some("status"),
                feedback.into_iter().collect(),
            ),
            afterword,
            div("row", actions),
        ];
        let class = if board.is_some() {
            "learn-question with-board"
        } else {
            "learn-question"
        };
        div(
            class,
            vec![
                div("stack", asking),
                board.unwrap_or_default(),
                div("stack", answering),
            ],
        )
    }

    fn feedback(&self, question: &Question, attempt: &Attempt) -> Html {
        let given = question.input.describe(&attempt.last, self.numbering);
        let (class, verdict, reason) = if question.is_right(&attempt.last) {
            ("alert good", "Right", question.working.clone())
        } else {
            ("alert warning", "Not yet", question.explain(&attempt.last))
        };
        let verdict = vec![
            text("strong", "", verdict),
            format!(". You answered: {given}.").into(),
        ];
        div(
            class,
            vec![element("p", "", verdict), text("p", "", &reason)],
        )
    }

    fn answer_form(&self, place: usize, input: &Input) -> Html {
        let (card, entry) = (&self.cards[place], Entry::Answer(place));
        let (id, on_type) = (format!("answer-{}", card.ids().1), self.on_type(entry));
        let field = |label, help| {
            let note = self.note(entry, help);
            let field = TextField {
                id: &id,
                label,
                text: &card.text,
                placeholder: "",
                numeric: true,
                note,
            };
            ("learn-answer", field.view(on_type.clone()))
        };
        let (class, field) = match input {
            Input::Number => field("Your answer", ""),
            Input::Percent => field("Your answer, in percent", "To the nearest whole number."),
            Input::Square(_) => field("Column, row", "Pick a square, or type it."),
            Input::Rows(_) => field("Rows, left to right", "With or without spaces."),
            Input::Choice(options) => {
                let option = |(index, label): (usize, &String)| {
                    let (on_type, checked) = (on_type.clone(), card.text == index.to_string());
                    let onchange = move |_| on_type.emit(index.to_string());
                    html! { <label class="check"><input type="radio" name={id.clone()} {checked} {onchange} />{ label }</label> }
                };
                let mut children = vec![text("legend", "", "Your answer")];
                children.extend(options.iter().enumerate().map(option));
                children.push(self.note(entry, "").map_or_else(alert, |_| Html::default()));
                let is_short = options.iter().all(|label| label.len() <= 12);
                (
                    "learn-choice stack",
                    element("fieldset", if is_short { "row" } else { "" }, children),
                )
            }
        };
        form(
            class,
            self.on(Action::Check(place)),
            vec![field, submit("button primary", "Check")],
        )
    }
}
