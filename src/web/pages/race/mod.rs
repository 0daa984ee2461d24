//! The Race page: two to four runs side by side, on one clock of evaluations.

mod lane;
mod programs;
mod track;

use yew::prelude::*;

use crate::engine::Link;
use crate::formats::parameters::Draft;
use crate::lab::race::{LineUp, MOST_LANES};
use crate::web::browser::seed;
use crate::web::components::form::SettingsForm;
use crate::web::components::widgets::{Button, Dialog, Icon, IconButton, TextInput, Warning};
use crate::web::hooks::{Page, PageProps, setting, use_link};
use programs::ProgramsFirst;

#[component]
pub fn RacePage(PageProps { query }: &PageProps) -> Html {
    let opened = use_memo((), |()| {
        let mut link = Link::new(query);
        (
            LineUp::take_from(&mut link, seed::fresh()),
            link.complaints(),
        )
    });
    let (line_up, editing) = (use_state_eq(|| opened.0.clone()), use_state_eq(|| None));
    let removed = use_state(|| None::<Draft>);
    use_link(Page::Race, line_up.query());
    let racers = use_memo((*line_up).clone(), LineUp::racers);
    let set = |key: &'static str| {
        edit(&line_up, move |line_up, text: String| {
            line_up.problem.set(key, &text);
        })
    };
    let field = |key: &'static str, label: &'static str| {
        html! {
            <label class="race-field">
                <span class="label">{ label }</span>
                <TextInput value={line_up.problem.get(key).unwrap_or_default().to_owned()} on_edit={set(key)} />
            </label>
        }
    };
    let lanes = line_up.lanes.len();
    let [take_out, put_back] = [removed.clone(), removed.clone()];
    let on_remove = edit(&line_up, move |line_up, lane| {
        take_out.set(Some(line_up.lanes.remove(lane)));
    });
    let undo = edit(&line_up, move |line_up, ()| {
        line_up.lanes.extend((*put_back).clone());
        put_back.set(None);
    });
    let (on_edit, close) = (
        setting(&editing).reform(Some),
        setting(&editing).reform(|()| None),
    );
    html! {
        <div class="race stack">
            <div class="row spread">
                <div>
                    <h1>{ "Race" }</h1>
                    <p class="muted small">
                        { "The clock counts evaluations. One race can be luck: Compare says who usually wins." }
                    </p>
                </div>
                <div class="row">
                    { field("n", "N") }{ field("seed", "Seed") }
                    <IconButton icon={Icon::DICE} label="New seed" on_click={set("seed").reform(|()| seed::fresh().to_string())} />
                    <Button label="Add a run" icon={Icon::PLUS} guarded=true disabled={lanes == MOST_LANES}
                        on_click={edit(&line_up, |line_up, ()| line_up.add_rival())} />
                    if removed.is_some() && lanes < MOST_LANES {
                        <Button label="Undo the removal" icon={Icon::UNDO} guarded=true on_click={undo} />
                    }
                </div>
            </div>
            for complaint in opened.1.iter().filter(|_| *line_up == opened.0) {
                <Warning text={complaint.clone()} />
            }
            {
                match &*racers {
                    Ok(racers) => html! { <ProgramsFirst racers={racers.clone()} {on_edit} on_remove={(lanes > 2).then_some(on_remove)} /> },
                    Err(problem) => html! {
                        <>
                            <Warning text={problem.clone()} />
                            <div class="row">
                                for lane in 0..lanes {
                                    <Button label={format!("Edit run {}", lane + 1)} icon={Icon::EDIT} on_click={on_edit.reform(move |()| lane)} />
                                }
                            </div>
                        </>
                    },
                }
            }
            if let Some(lane) = *editing {
                <Dialog title={format!("Run {}", lane + 1)} on_close={&close}>
                    <SettingsForm id="lane" draft={line_up.draft(lane)} hidden={vec!["n".to_owned(), "seed".to_owned()]}
                        on_change={edit(&line_up, move |line_up, draft| line_up.set_draft(lane, draft))} />
                    <Button label="Done" class="primary" on_click={close} />
                </Dialog>
            }
        </div>
    }
}

/// A callback that changes the line-up with its argument.
fn edit<In>(
    line_up: &UseStateHandle<LineUp>,
    change: impl Fn(&mut LineUp, In) + 'static,
) -> Callback<In> {
    let line_up = line_up.clone();
    Callback::from(move |input| {
        let mut changed = (*line_up).clone();
        change(&mut changed, input);
        line_up.set(changed);
    })
}
