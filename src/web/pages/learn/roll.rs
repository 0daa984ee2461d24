//! A class's marks as tables, under the files that were not counted.

use yew::prelude::*;

use super::desk::{Desk, use_desk};
use super::studies::use_studies;
use crate::lab::lessons::{Destination, exercises};
use crate::web::browser::dom::focus_id;
use crate::web::components::widgets::{Help, Icon, IconButton, TableFrame, TableView, Warning};
use crate::web::hooks::Model;

/// The line that counts the files, beside Undo.
pub const STATE_ID: &str = "learn-state";

/// The next row moves under the pointer and under the focus, so neither may press its button by accident.
fn remover(desk: &Model<Desk>, label: String, remove: fn(&mut Desk, usize), place: usize) -> Html {
    let on_click = desk
        .callback(move |desk, ()| remove(desk, place))
        .reform(|()| focus_id(STATE_ID));
    html! { <IconButton icon={Icon::CLOSE} {label} class="quiet" guarded=true {on_click} /> }
}

#[component]
pub fn ClassMarks() -> Html {
    let desk = use_desk();
    let class = &desk.read().class;
    let questions = class.has_answers().then(|| {
        format!("There are {} questions. Each lesson shows how many were right at the first try → in the end. ", exercises().count())
    });
    let legend = questions.unwrap_or_default() + "A name opens that student's work.";
    html! {
        <>
            for (place, refusal) in class.refused.iter().enumerate() {
                <div class="learn-refusal">
                    <Warning text={refusal.sentence.clone()} />
                    { remover(&desk, format!("Dismiss the warning on {}", refusal.file), Desk::dismiss, place) }
                </div>
            }
            if class.students.is_empty() {
                <div class="learn-drop stack">
                    <h2>{ "Drop the students' files here" }</h2>
                    <p class="muted">
                        { "Or drop the ZIP from your course system. Each file holds a seed and answers. The \
                            questions are set again from the seed, and every answer is checked afresh. Programs are run \
                            and checked too, and so are loose .py files and logs." }
                    </p>
                </div>
            } else {
                <section class="card stack learn-roll">
                    <h2>{ "Students" }</h2>
                    <Roll />
                    <Help text={legend} />
                </section>
                if class.has_answers() {
                    <section class="card stack learn-narrow">
                        <h2>{ "Questions" }</h2>
                        <TableView table={class.difficulties()} />
                    </section>
                }
            }
        </>
    }
}

#[component]
fn Roll() -> Html {
    let (desk, studies) = (use_desk(), use_studies());
    let class = &desk.read().class;
    let table = class.roll();
    let headings = table.header.iter().enumerate();
    let columns: Vec<_> = headings
        .map(|(column, name)| (name.clone().into(), column >= table.text_columns))
        .collect();
    let href = |place| {
        studies.read().href(Destination::Class {
            student: Some(place),
        })
    };
    html! {
        <TableFrame label={table.title.clone()} {columns}>
            for (place, (student, cells)) in class.students.iter().zip(&table.rows).enumerate() {
                <tr>
                    <th scope="row">
                        <div class="learn-student">
                            <a href={href(place)}>{ &cells[0] }</a>
                            { remover(&desk, format!("Remove {}", student.file), Desk::remove, place) }
                        </div>
                    </th>
                    for cell in &cells[1..] {
                        <td class="number">{ cell }</td>
                    }
                </tr>
            }
        </TableFrame>
    }
}
