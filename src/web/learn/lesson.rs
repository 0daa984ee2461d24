//! One lesson: its text beside its questions.

use yew::prelude::*;

use super::markup::{div, element, link, prose, text, title};
use super::{Card, LearnPage, View};
use crate::lessons::{Count, LESSONS};
use crate::web::widgets::Icon;

impl LearnPage {
    pub(super) fn open_lesson(&mut self, index: usize) {
        self.view = View::Lesson(index);
        let card = |exercise| Card::new(exercise, &self.shelf.open, None, self.numbering);
        self.cards = LESSONS[index].exercises.iter().map(card).collect();
    }

    pub(super) fn lesson(&self, index: usize) -> Html {
        let (lesson, book) = (&LESSONS[index], &self.shelf.open);
        let heading = vec![
            self.way_back("All lessons", &[]),
            text(
                "span",
                "muted small",
                &format!("Lesson {} of {}", index + 1, LESSONS.len()),
            ),
        ];
        let reading = vec![
            div("row spread", heading),
            title(lesson.title),
            text("p", "learn-summary", &lesson.summary),
            prose(&lesson.text),
        ];
        let Count {
            questions, last, ..
        } = Count::of(self.marks.in_lesson(index));
        let standing = format!("{last} of {questions} right. Seed {}.", book.seed);
        let class = if last == questions {
            "button primary"
        } else {
            "button"
        };
        let onward = match LESSONS.get(index + 1) {
            Some(next) => link(
                class,
                self.link(&[("lesson", next.id)]),
                None,
                &format!("Next: {}", next.title),
            ),
            None => link(
                class,
                self.link(&[("view", "hand-in")]),
                None,
                "Hand in your answers",
            ),
        };
        let mut cards: Vec<_> = (0..self.cards.len())
            .map(|place| self.card(place))
            .collect();
        cards.push(div(
            "row spread",
            vec![text("p", "muted", &standing), onward],
        ));
        let columns = vec![
            element("section", "card stack learn-text", reading),
            div("stack", cards),
        ];
        div("learn-lesson", columns)
    }

    pub(super) fn way_back(&self, label: &str, keys: &[(&str, &str)]) -> Html {
        link(
            "button quiet learn-back",
            self.link(keys),
            Some(Icon::LEFT),
            label,
        )
    }
}
