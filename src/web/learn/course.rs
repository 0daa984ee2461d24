//! The list of lessons, and the student's own name, seed and hand-in file.

use yew::prelude::*;

use super::markup::{div, element, figures, form, link, progress, submit, text, title};
use super::{Action, Entry, LearnPage, Message};
use crate::board::counted;
use crate::lessons::{Count, LESSONS, Lesson, MOST_FILE_BYTES, Workbook};
use crate::web::widgets::controls::{TextField, button, small_print};
use crate::web::widgets::{Icon, file_button};

pub const NAME_ID: &str = "control-name";

impl LearnPage {
    pub(super) fn course(&self) -> Html {
        let tile = |(index, lesson)| self.tile(index, lesson);
        let lessons = vec![
            title("Learn"),
            text(
                "p",
                "muted",
                "Predict what an algorithm will do, then watch it happen. Your answers are kept in this browser.",
            ),
            element(
                "ol",
                "learn-tiles",
                LESSONS.iter().enumerate().map(tile).collect(),
            ),
        ];
        let teacher = vec![
            text("h2", "", "For the teacher"),
            small_print(
                "Drop the class's files on this page. Every answer is checked again, and nothing leaves your computer.",
            ),
            link(
                "button",
                self.link(&[("view", "class")]),
                None,
                "Mark a class",
            ),
        ];
        let side = vec![self.own_work(), element("section", "card stack", teacher)];
        div(
            "learn-course",
            vec![div("stack", lessons), div("stack", side)],
        )
    }

    fn tile(&self, index: usize, lesson: &Lesson) -> Html {
        let Count {
            questions,
            answered,
            last,
            ..
        } = Count::of(self.marks.in_lesson(index));
        let (class, state) = match answered {
            0 => ("muted small", counted(questions as u64, "question")),
            _ if last == questions => ("badge good", "Done".to_owned()),
            _ => ("badge", format!("{last} of {questions} right")),
        };
        let name = link("", self.link(&[("lesson", lesson.id)]), None, lesson.title);
        let children = vec![
            element("h2", "", vec![name]),
            text("p", "muted", &lesson.summary),
            text("span", class, &state),
        ];
        element("li", "card", children)
    }

    fn own_work(&self) -> Html {
        let Count {
            questions,
            first,
            last,
            ..
        } = Count::of(&self.marks.0);
        let name = TextField {
            id: "name",
            label: "Your name",
            text: &self.shelf.open.name,
            placeholder: "",
            numeric: false,
            note: self.note(Entry::Name, "It goes into the file that you hand in."),
        };
        let seed = TextField {
            id: "seed",
            label: "Your seed",
            text: &self.seed_text,
            placeholder: "",
            numeric: true,
            note: self.note(Entry::Seed, "Each seed has its own questions and answers."),
        };
        let seed = vec![
            seed.view(self.on_type(Entry::Seed)),
            submit("button", "Use seed"),
        ];
        let other = |(index, book): (usize, &Workbook)| {
            let answers = counted(book.answers.len() as u64, "answer");
            let label = format!("{}: seed {}, {answers}", book.owner(), book.seed);
            button(
                "button quiet",
                Some(Icon::RIGHT),
                &label,
                self.on(Action::Switch(index)),
            )
        };
        let mut others: Vec<_> = self.shelf.others.iter().enumerate().map(other).collect();
        if !others.is_empty() {
            others.insert(0, text("h3", "", "Also kept in this browser"));
        }
        let children = vec![
            text("h2", "", "Your answers"),
            figures(&[
                ("Right", format!("{last} of {questions}")),
                ("At the first try", first.to_string()),
            ]),
            progress(last, questions, "Questions answered right"),
            name.view(self.on_type(Entry::Name)),
            form("learn-seed", self.on(Action::UseSeed), seed),
            button(
                "button primary",
                Some(Icon::DOWNLOAD),
                "Download answers",
                self.on(Action::Download),
            ),
            file_button(
                "Continue from a file",
                false,
                MOST_FILE_BYTES,
                self.send.reform(Message::Resume),
            ),
            button(
                "button",
                Some(Icon::PLUS),
                "New student",
                self.on(Action::NewStudent),
            ),
            div("learn-others", others),
        ];
        element("section", "card stack", children)
    }
}
