//! The Run page: one algorithm on one board, watched step by step.

mod actions;
mod film;
mod gif;
mod state;

use yew::prelude::*;

use crate::engine::{Assignment, RunLink};
use crate::web::components::form::SettingsForm;
use crate::web::components::run_view::{Command, RunView, use_playback, use_playback_keys};
use crate::web::hooks::{Page, PageProps, use_link};
use actions::Actions;
use state::{RunSetup, RunSetupAction};

#[component]
pub fn RunPage(PageProps { query }: &PageProps) -> Html {
    let setup = use_reducer(|| RunSetup::open(query));
    let RunLink {
        draft,
        assignment,
        embedded,
        step,
        play,
    } = &setup.link;
    let playback = use_playback(&setup.settings, setup.is_invalid, |playback| {
        if *step > 0 && playback.can(Command::Seek(0)) {
            playback.player.seek(*step);
        } else if *step > 0 {
            // A run that is only solved whole has no step but its last.
            playback.obey(Command::Finish);
        } else if *play && setup.complaints.is_empty() {
            playback.obey(Command::Toggle);
        }
    });
    use_playback_keys(&playback);
    let dispatcher = setup.dispatcher();
    use_effect_with(playback.read().commanded_at.is_some(), move |&has_begun| {
        if has_begun {
            dispatcher.dispatch(RunSetupAction::Begin);
        }
    });
    let step = {
        let player = &playback.read().player;
        if player.is_playing() || setup.is_invalid {
            0
        } else {
            player.place()
        }
    };
    use_link(
        Page::Run,
        RunLink {
            step,
            ..setup.link.clone()
        }
        .query(),
    );

    // It stays the same, so that the form need not render with every frame of the run.
    let on_change = use_callback(setup.dispatcher(), |draft, setup| {
        setup.dispatch(RunSetupAction::Edit(draft));
    });
    let settings = html! {
        <section class="card watch-form" aria-label="Settings">
            <SettingsForm draft={draft.clone()} locked={assignment.locks.clone()} {on_change} />
        </section>
    };
    let heading = html! {
        <Heading assignment={assignment.clone()} complaints={setup.complaints.clone()} is_invalid={setup.is_invalid} />
    };
    let on_restore = setup
        .dispatcher()
        .to_callback()
        .reform(RunSetupAction::Edit);
    let actions = html! { <Actions playback={&playback} {on_restore} /> };
    html! { <RunView {playback} compact={*embedded} {heading} {actions} {settings} /> }
}

#[derive(PartialEq, Properties)]
struct HeadingProps {
    assignment: Assignment,
    complaints: Vec<String>,
    is_invalid: bool,
}

/// The teacher's title and task, and what was wrong with the link.
#[component]
fn Heading(
    HeadingProps {
        assignment,
        complaints,
        is_invalid,
    }: &HeadingProps,
) -> Html {
    let Assignment { title, task, .. } = assignment;
    let is_bare = title.is_empty() && task.is_empty() && complaints.is_empty();
    html! {
        <div class={if is_bare { "visually-hidden" } else { "watch-heading stack" }}>
            if title.is_empty() {
                <h1 class="visually-hidden">{ "Run" }</h1>
            } else {
                <h1>{ title }</h1>
            }
            if !task.is_empty() {
                <p class="watch-task">{ task }</p>
            }
            if !complaints.is_empty() {
                <div class="alert warning" role="alert">
                    <strong>
                        { "Part of this link could not be used. " }
                        { if *is_invalid { "Mend it in the form." } else { "Defaults stand in for it." } }
                    </strong>
                    for complaint in complaints {
                        <p>{ complaint }</p>
                    }
                </div>
            }
        </div>
    }
}
