//! The referee's ruling, over the run that it is about.

use yew::prelude::*;

use crate::formats::words::counted;
use crate::lab::referee::Ruling;
use crate::web::components::chart::export_items;
use crate::web::components::export::picture_items;
use crate::web::components::run_view::{
    Command, Playback, RunView, convergence_chart, use_playback, use_playback_keys,
};
use crate::web::components::widgets::{Alert, Button, Menu};
use crate::web::hooks::{ByIdentity, setting, use_numbering};

#[derive(PartialEq, Properties)]
pub struct RulingViewProps {
    pub ruling: ByIdentity<Ruling>,
    /// Whether it is meant as a list of solutions.
    pub is_list: bool,
    /// What else is wrong with the program.
    #[prop_or_default]
    pub complaint: Option<String>,
}

/// It opens at the first wrong step, or else at the end of a run that failed. Each ruling has a view of its own, since a check shows none meanwhile.
#[component]
pub fn RulingView(
    RulingViewProps {
        ruling,
        is_list,
        complaint,
    }: &RulingViewProps,
) -> Html {
    let (settings, numbering) = (use_memo((), |()| ruling.0.settings()), use_numbering());
    let first = ruling.fouls.first();
    let playback = use_playback(&settings, false, |playback| {
        playback.player.seek(
            first.map_or(if complaint.is_some() { u64::MAX } else { 0 }, |foul| {
                foul.step as u64
            }),
        );
    });
    use_playback_keys(playback.callback(Playback::obey), false);
    let failure = use_state(|| None::<String>);

    let (drawn, charted, on_failure) = (
        playback.clone(),
        playback.clone(),
        setting(&failure).reform(Some),
    );
    let mut items = picture_items(move || drawn.read().scene(), numbering, &on_failure);
    items.extend(export_items(
        move || {
            (
                convergence_chart(&charted.read()).unwrap_or_default(),
                Vec::new(),
            )
        },
        &on_failure,
    ));
    let place = playback.read().player.place() as usize;
    let next = ruling
        .fouls
        .iter()
        .find(|foul| foul.step > place)
        .or(first)
        .map(|foul| foul.step as u64)
        .filter(|&step| step != place as u64);
    let list = ruling
        .solutions
        .filter(|_| *is_list || !ruling.run.shows_steps);
    let (tone, verdict) = match (first, list) {
        (Some(foul), _) => ("danger", foul.message.numbered(numbering, ruling.run.n)),
        _ if complaint.is_some() => ("danger", String::new()),
        (None, Some(list)) => (
            if list.wrong + list.repeated + list.missing.unwrap_or(0) == 0 {
                "good"
            } else {
                "warning"
            },
            list.sentence(),
        ),
        (None, None) if !ruling.has_judged_moves => (
            "",
            format!("{} read.", counted(ruling.run.steps.len() as u64, "board")),
        ),
        (None, None) => (
            "good",
            format!(
                "No fault was found in {}.",
                counted(ruling.run.steps.len() as u64, "board")
            ),
        ),
    };
    let verdict = format!("{} {verdict}", complaint.as_deref().unwrap_or_default())
        .trim()
        .to_owned();
    let heading = html! {
        <div class="watch-heading">
            <div class={classes!("alert", "code-ruling", tone)} role="region" aria-label="Ruling" aria-live="polite">
                <b>{ verdict }</b>
                <p class="small">
                    { list.filter(|_| first.is_some()).map(|list| list.sentence() + " ") }
                    { format!("{} {}", ruling.run.notes.join(" "), ruling.unseen) }
                </p>
                if let Some(text) = (*failure).clone() {
                    <Alert {text} />
                }
            </div>
            <div class="watch-menus">
                if first.is_some() {
                    <Button label="Next fault" disabled={next.is_none()}
                        on_click={playback.callback(move |playback, ()| playback.obey(Command::Seek(next.unwrap_or(0))))} />
                }
                <Menu label="Export" quiet=true {items} />
            </div>
        </div>
    };
    html! { <RunView {playback} {heading} /> }
}
