//! The buttons and sliders under the board.

use yew::prelude::*;

use super::playback::{Command, Playback, PlaybackProps};
use super::speed::Speed;
use crate::formats::words::{counted, grouped};
use crate::web::components::widgets::{Icon, Slider, clicks};
use crate::web::hooks::{Model, use_id};

#[component]
pub fn Controls(PlaybackProps { playback }: &PlaybackProps) -> Html {
    let state = playback.read();
    let (toggle_icon, toggle) = if state.player.is_playing() {
        (Icon::PAUSE, "Pause")
    } else {
        (Icon::PLAY, "Run")
    };
    html! {
        <div class="watch-controls">
            <div class="watch-buttons">
                { button(playback, Command::Reset, Icon::RESET, "Reset", None) }
                { button(playback, Command::Back, Icon::BACK, "Back", Some("ArrowLeft")) }
                { button(playback, Command::Toggle, toggle_icon, toggle, Some("Space")) }
                { button(playback, Command::Step, Icon::STEP, "Step", Some("ArrowRight")) }
                {
                    // One button turns from Finish to Cancel and back, and so keeps the focus.
                    match state.wait() {
                        Some(_) => button(playback, Command::Cancel, Icon::CLOSE, "Cancel", None),
                        None => button(playback, Command::Finish, Icon::FINISH, "Finish", Some("End")),
                    }
                }
            </div>
            if state.info.is_stepped {
                <TimelineSlider {playback} />
                <SpeedSlider {playback} />
            }
        </div>
    }
}

fn button(
    playback: &Model<Playback>,
    command: Command,
    icon: Icon,
    name: &'static str,
    key: Option<&'static str>,
) -> Html {
    let obey = playback.callback(move |playback, ()| playback.obey(command));
    html! {
        // `aria-disabled` rather than `disabled`, so that a button keeps the focus when its run ends.
        <button type="button" class={classes!("button", (command == Command::Toggle).then_some("primary"))}
            aria-disabled={(!playback.read().can(command)).then_some("true")} aria-keyshortcuts={key}
            title={key.map(|key| format!("Key: {}", key.replace("Arrow", "")))}
            onclick={clicks(&obey, matches!(command, Command::Cancel | Command::Finish))}>
            { icon.view() }<span>{ name }</span>
        </button>
    }
}

#[component]
fn TimelineSlider(PlaybackProps { playback }: &PlaybackProps) -> Html {
    let (id, state) = (use_id("timeline"), playback.read());
    let (source, steps) = (state.player.source(), grouped(state.player.frame().steps));
    let reached = source.reached();
    // A last attempt that found no step is a place on the timeline, but not a step.
    let total = grouped(source.trace().map_or(reached, crate::engine::Trace::steps));
    html! {
        <div class="watch-slider">
            <label for={&id}>{ "Timeline" }</label>
            <Slider {id} value={state.player.place().min(reached)} last={reached}
                spoken={format!("{} {steps} of {total}", state.info.step_name)}
                disabled={reached == 0 || !state.can(Command::Seek(0))}
                on_slide={playback.callback(|playback, tick| playback.obey(Command::Seek(tick)))} />
            <span class="watch-reading" aria-hidden="true">{ format!("{steps} / {total}") }</span>
        </div>
    }
}

#[component]
fn SpeedSlider(PlaybackProps { playback }: &PlaybackProps) -> Html {
    let (id, speed) = (use_id("speed"), playback.read().preferences.speed);
    let (reading, spoken) = if speed == Speed::FASTEST {
        ("Fastest".to_owned(), "as fast as possible".to_owned())
    } else {
        let rate = speed.rate() as u64;
        (
            format!("{}/s", grouped(rate)),
            format!("{} a second", counted(rate, "step")),
        )
    };
    html! {
        <div class="watch-slider">
            <label for={&id}>{ "Speed" }</label>
            <Slider {id} value={speed.0} last={Speed::FASTEST.0} {spoken}
                on_slide={playback.callback(|playback, notch| playback.preferences.speed = Speed(notch))} />
            <span class="watch-reading" aria-hidden="true">{ reading }</span>
            { button(playback, Command::Improve, Icon::IMPROVE, "Next improvement", Some("Shift+ArrowRight")) }
        </div>
    }
}
