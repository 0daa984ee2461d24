//! Ways to take a run or its board elsewhere.

use std::rc::Rc;

use yew::prelude::*;

use super::gif::GifDialog;
use crate::board::Scene;
use crate::formats::parameters::Draft;
use crate::lab::editor::{self, MAX_EDITED};
use crate::web::components::chart::export_items;
use crate::web::components::export::picture_items;
use crate::web::components::run_view::{Playback, convergence_chart};
use crate::web::components::widgets::{Alert, Button, Checkbox, Icon, LinkButton, Menu, MenuItem};
use crate::web::hooks::{Model, Page, setting, use_numbering, use_state_for};

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub playback: Model<Playback>,
    /// Given the settings of a run that has been brought back.
    pub on_restore: Callback<Draft>,
}

#[component]
pub fn Actions(
    ActionsProps {
        playback,
        on_restore,
    }: &ActionsProps,
) -> Html {
    let (state, filming) = (playback.read(), use_state_eq(|| false));
    let (failure, set_failure) = use_state_for::<_, Option<String>>(state.commanded_at);
    let layout = Rc::new(Scene::of(state.board(), &state.info.puzzle).layout);
    let on_failure = set_failure.reform(Some);
    let mut items = picture_items(&layout, use_numbering(), &on_failure);
    if state.info.is_stepped {
        let (charted, filming) = (playback.clone(), filming.setter());
        let film = playback.callback(move |playback, ()| {
            playback.pause();
            filming.set(true);
        });
        items.push(MenuItem::Heading("The run"));
        items.extend(export_items(
            move || convergence_chart(&charted.read()).unwrap_or_default(),
            &on_failure,
        ));
        items.push(MenuItem::action("Run as animated GIF…", film));
    }
    let compare = Draft::default().with("add", &state.settings.draft().to_string());
    let frame = state.player.frame();
    let step = if frame.ending.is_none() {
        frame.ticks
    } else {
        0
    };
    let restore = state.replaced().map(|settings| {
        let (draft, on_restore) = (settings.draft(), on_restore.clone());
        playback.callback(move |playback, ()| {
            playback.restore();
            on_restore.emit(draft.clone());
        })
    });
    html! {
        <>
            <div class="row watch-actions">
                if state.info.is_stepped && state.info.can.mark_board {
                    <Checkbox label="Marks" class="small" checked={!state.preferences.hides_marks}
                        on_toggle={playback.callback(|playback, shown: bool| playback.preferences.hides_marks = !shown)} />
                }
                if (1..=MAX_EDITED).contains(&layout.n) {
                    <LinkButton label="Edit board" class="quiet" href={Page::Board.link(&editor::query(&layout))} />
                }
                <LinkButton label="Add to Compare" class="quiet" href={Page::Compare.link(&compare.to_string())} />
                if layout.n > 0 {
                    <Menu label="Export" quiet=true {items} />
                }
            </div>
            if let Some(on_click) = restore {
                <div><Button label="Restore the last run" icon={Icon::UNDO} class="quiet" {on_click} /></div>
            }
            if let Some(text) = failure {
                <Alert {text} />
            }
            if *filming {
                <GifDialog settings={state.settings.clone()} {step} on_close={setting(&filming).reform(|()| false)} />
            }
        </>
    }
}
