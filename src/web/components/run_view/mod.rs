//! One run, shown: its board, controls, status, chart and inside view.
//!
//! A page gets a [`Playback`] from [`use_playback`] and hands it to a [`RunView`]. Each part of the
//! view is a component that takes only that playback, and a page may have any number of them.

mod board;
mod controls;
mod convergence;
mod inside;
mod keys;
mod outlook;
mod playback;
mod speed;
mod status;
mod use_playback;

pub use convergence::convergence_chart;
pub use keys::use_playback_keys;
pub use playback::{Command, Playback};
pub use use_playback::use_playback;

use yew::prelude::*;

use crate::web::hooks::Model;
use board::{BoardAsText, RunBoard};
use controls::Controls;
use convergence::Convergence;
use inside::Inside;
use status::{RunFigures, Status};

#[derive(PartialEq, Properties)]
pub struct RunViewProps {
    pub playback: Model<Playback>,
    /// Whether to show only the board, its controls and the status.
    #[prop_or_default]
    pub compact: bool,
    /// What the page puts above the run, under its board, and beside it.
    #[prop_or_default]
    pub heading: Html,
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub settings: Html,
}

#[component]
pub fn RunView(
    RunViewProps {
        playback,
        compact,
        heading,
        actions,
        settings,
    }: &RunViewProps,
) -> Html {
    html! {
        <div class={classes!("watch", compact.then_some("embedded"))}>
            { heading.clone() }
            <section class="card watch-stage" aria-label="Board and controls">
                <RunBoard {playback} />
                <Controls {playback} />
                if *compact {
                    <Status {playback} />
                }
                <BoardAsText {playback} />
                if !compact {
                    { actions.clone() }
                }
            </section>
            if !compact {
                <section class="card watch-progress" aria-label="Progress of the run">
                    <Status {playback} />
                    <RunFigures {playback} />
                    <Convergence {playback} />
                </section>
                { settings.clone() }
                <Inside {playback} />
            }
        </div>
    }
}
