//! The teacher's view: hand-in files in, marks out.

use yew::prelude::*;

use super::code_marks::{CodeControls, code_transcript};
use super::confirm::AskingButton;
use super::desk::{Desk, use_desk};
use super::parts::{TITLE_ID, Title, WayBack};
use super::roll::{ClassMarks, STATE_ID};
use crate::board::Numbering;
use crate::formats::table::Dialect;
use crate::formats::words::counted;
use crate::lab::lessons::{Class, Destination, MarkTotals, Student, Upload};
use crate::web::browser::dom::focus_id;
use crate::web::browser::download;
use crate::web::browser::files::OpenedFile;
use crate::web::components::widgets::{
    Button, Figures, FileButton, Help, Icon, Menu, MenuItem, ProgressBar, TableView,
};
use crate::web::hooks::use_numbering;

const CLEARING: &str = "All files will be taken off this page, and their marks with them. Export first to \
    keep the marks. The files on your computer stay as they are.";

const EXPORTS: [(&str, Dialect); 2] = [
    ("Marks (CSV)", Dialect::Commas),
    ("Marks (CSV with semicolons)", Dialect::Semicolons),
];

#[derive(PartialEq, Properties)]
pub struct ClassViewProps {
    /// The place of the student whose answers are open.
    pub student: Option<usize>,
    pub on_files: Callback<Vec<OpenedFile>>,
}

#[component]
pub fn ClassView(ClassViewProps { student, on_files }: &ClassViewProps) -> Html {
    let (desk, numbering) = (use_desk(), use_numbering());
    let Desk {
        class,
        pile,
        removed,
        ..
    } = &*desk.read();
    if let Some(student) = student.and_then(|place| class.students.get(place)) {
        return transcript(class, student, numbering);
    }
    let items = EXPORTS.map(|(label, dialect)| {
        let desk = desk.clone();
        let save = move |()| {
            download::save(
                "queens-marks.csv",
                "text/csv",
                desk.read().class.csv(dialect).as_bytes(),
            );
        };
        MenuItem::action(label, save.into())
    });
    let clear = desk.callback(|desk, ()| *desk = Desk::default());
    let undo = desk
        .callback(|desk, ()| desk.undo())
        .reform(|()| focus_id(STATE_ID));
    let (marked, refused) = (class.students.len() as u64, class.refused.len() as u64);
    let unchecked = class.unchecked().count();
    let state = match (pile.len() + unchecked, marked, refused) {
        (1.., ..) => "Marking…".to_owned(),
        (0, 0, 0) => "No files yet.".to_owned(),
        (0, _, 0) => format!("{} marked.", counted(marked, "file")),
        _ => format!(
            "{} marked, and {refused} not counted.",
            counted(marked, "file")
        ),
    };
    html! {
        <div class="stack learn-class">
            <WayBack label="All lessons" to={Destination::Course} />
            <div class="row spread">
                <Title text="Mark a class" />
                <div class="row">
                    <FileButton label="Add files" multiple=true limit={|name: String| Upload::most_bytes(&name)} on_open={on_files} />
                    <FileButton label="Add a folder" folder=true limit={|name: String| Upload::most_bytes(&name)} on_open={on_files} />
                    <Menu label="Export" items={items.to_vec()} disabled={marked == 0 || pile.len() + unchecked > 0} />
                    if marked + refused > 0 || !removed.is_empty() {
                        <AskingButton label="Clear" warning={CLEARING} consent="Clear the table" on_consent={clear}
                            landing={TITLE_ID} />
                    }
                </div>
            </div>
            <div class="row learn-state">
                <p id={STATE_ID} tabindex="-1" role="status">{ state }</p>
                if let Some(file) = removed.last() {
                    <Button label={format!("Undo removing {}", file.name)} icon={Icon::UNDO} class="quiet"
                        guarded=true on_click={undo} />
                }
            </div>
            <div class="stack">
                if pile.is_empty() {
                    <CodeControls />
                    <ClassMarks />
                } else {
                    <ProgressBar label="Files marked" done={marked + refused}
                        total={marked + refused + pile.len() as u64} />
                }
            </div>
        </div>
    }
}

fn transcript(class: &Class, student: &Student, numbering: Numbering) -> Html {
    let MarkTotals {
        questions,
        answered,
        first,
        last,
    } = MarkTotals::of(&student.marks.0);
    let figures = vec![
        ("Answered".into(), format!("{answered} of {questions}")),
        ("First try".into(), first.to_string()),
        ("Final".into(), last.to_string()),
        ("Seed".into(), student.book.seed.to_string()),
    ];
    html! {
        <div class="stack learn-class">
            <WayBack label="The class" to={Destination::Class { student: None }} />
            <Title text={student.book.owner().to_owned()} />
            if student.loose.is_none() {
                <section class="card stack">
                    <Figures {figures} />
                    <Help text={format!("{}. {}", student.file, class.remarks(student))} />
                    if answered > 0 {
                        <TableView table={student.book.transcript(numbering)} />
                    }
                </section>
            }
            { code_transcript(student) }
        </div>
    }
}
