//! The teacher's view: hand-in files in, marks out.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::markup::{alert, div, element, figures, landing, progress, text, title};
use super::{Action, LearnPage, Message, View};
use crate::board::counted;
use crate::experiment::export::csv::Dialect;
use crate::lessons::{Class, Count, MOST_FILE_BYTES, Student, exercises};
use crate::web::browser::files::OpenedFile;
use crate::web::browser::{clock, download};
use crate::web::shell::{Page, address};
use crate::web::widgets::controls::{button, small_print, table};
use crate::web::widgets::{Menu, MenuItem, file_button};

/// The page gets a turn after this much marking.
const SLICE_MILLIS: f64 = 12.0;

/// It outlasts a visit to another page. It is never stored, since it holds students' names.
#[derive(Default)]
struct Desk {
    class: Class,
    /// Files still to mark, the next one last.
    pile: Vec<OpenedFile>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

pub fn save(dialect: Dialect) {
    let csv = DESK.with_borrow(|desk| desk.class.csv(dialect));
    download::save("queens-marks.csv", "text/csv", csv.as_bytes());
}

impl LearnPage {
    pub(super) fn take_in(&mut self, mut files: Vec<OpenedFile>) {
        files.reverse();
        DESK.with_borrow_mut(|desk| {
            files.append(&mut desk.pile);
            desk.pile = files;
        });
        (self.view, self.alerts) = (View::Class(None), Vec::new());
        address::write(Page::Learn, &self.query(&[("view", "class")]));
        self.mark_some();
    }

    pub(super) fn mark_some(&mut self) {
        let end = clock::now() + SLICE_MILLIS;
        let goes_on = DESK.with_borrow_mut(|desk| {
            while clock::now() < end
                && let Some(file) = desk.pile.pop()
            {
                desk.class.add(file.name, file.bytes);
            }
            !desk.pile.is_empty()
        });
        let go_on = self.on(Action::MarkSome);
        self.next_marking = goes_on.then(|| Timeout::new(0, move || go_on.emit(())));
    }

    pub(super) fn clear_class(&mut self) {
        DESK.take();
        self.focus = Some(super::markup::TITLE_ID.to_owned());
    }

    pub(super) fn class(&self, student: Option<usize>) -> Html {
        DESK.with_borrow(|desk| {
            let children = match student.and_then(|place| desk.class.students.get(place)) {
                Some(student) => self.student(&desk.class, student),
                None => self.marks_of(desk),
            };
            div("stack learn-class", children)
        })
    }

    /// The first elements keep their places whatever comes after, and so keep the focus.
    fn marks_of(&self, Desk { class, pile }: &Desk) -> Vec<Html> {
        let (marked, refused) = (class.students.len(), class.refused.len());
        let items = [
            ("Marks (CSV)", Dialect::Commas),
            ("Marks (CSV with semicolons)", Dialect::Semicolons),
        ];
        let items = items
            .map(|(label, dialect)| MenuItem::action(label, self.on(Action::SaveMarks(dialect))));
        let tools = vec![
            file_button(
                "Add files",
                true,
                MOST_FILE_BYTES,
                self.send.reform(Message::Mark),
            ),
            html! { <Menu label="Export" items={items.to_vec()} disabled={marked == 0 || !pile.is_empty()} /> },
            match marked + refused {
                0 => Html::default(),
                _ => button("button quiet", None, "Clear", self.on(Action::ClearClass)),
            },
        ];
        let files = counted(marked as u64, "file");
        let state = match (pile.len(), marked, refused) {
            (1.., _, _) => "Marking…".to_owned(),
            (0, 0, 0) => "No files yet.".to_owned(),
            (0, _, 0) => files + " marked.",
            _ => format!("{files} marked, and {refused} not counted."),
        };
        let results = match pile.len() {
            0 => self.results(class),
            left => vec![progress(
                marked + refused,
                marked + refused + left,
                "Files marked",
            )],
        };
        vec![
            self.way_back("All lessons", &[]),
            div("row spread", vec![title("Mark a class"), div("row", tools)]),
            landing(
                "p",
                "learn-state".to_owned(),
                Some("status"),
                vec![state.into()],
            ),
            div("stack", results),
        ]
    }

    fn results(&self, class: &Class) -> Vec<Html> {
        let mut children: Vec<_> = class
            .refused
            .iter()
            .map(|refused| alert(&refused.1))
            .collect();
        if class.students.is_empty() {
            let invitation = vec![
                text("h2", "", "Drop the students' files here"),
                text(
                    "p",
                    "muted",
                    "Each file holds a seed and answers. The questions are set again from the seed, and every answer is checked afresh.",
                ),
            ];
            children.push(div("learn-drop stack", invitation));
            return children;
        }
        let link =
            |number: usize| self.link(&[("view", "class"), ("student", &number.to_string())]);
        let links: Vec<_> = (1..=class.students.len()).map(link).collect();
        let legend = format!(
            "There are {} questions. Each lesson shows how many were right at the first try → in the end. A name opens that student's answers.",
            exercises().count()
        );
        let roll = vec![
            text("h2", "", "Students"),
            table(&class.roll(), &links),
            small_print(&legend),
        ];
        let questions = vec![
            text("h2", "", "Questions"),
            table(&class.difficulties(), &[]),
        ];
        children.push(element("section", "card stack learn-roll", roll));
        children.push(element("section", "card stack learn-narrow", questions));
        children
    }

    fn student(&self, class: &Class, student: &Student) -> Vec<Html> {
        let (
            Count {
                questions,
                answered,
                first,
                last,
            },
            book,
        ) = (Count::of(&student.marks.0), &student.book);
        let counts = [
            ("Answered", format!("{answered} of {questions}")),
            ("First try", first.to_string()),
            ("Final", last.to_string()),
            ("Seed", book.seed.to_string()),
        ];
        let card = vec![
            figures(&counts),
            small_print(&[&student.file, ". ", &class.remarks(student)].concat()),
            table(&book.transcript(self.numbering), &[]),
        ];
        vec![
            self.way_back("The class", &[("view", "class")]),
            title(book.owner()),
            element("section", "card stack", card),
        ]
    }
}
