//! The buttons and sliders under the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Command, Message, RunPage, SPEEDS};
use crate::board::{counted, grouped};
use crate::web::widgets::Icon;

fn slid_to(event: &InputEvent) -> u64 {
    event
        .target_unchecked_into::<HtmlInputElement>()
        .value_as_number() as u64
}

impl RunPage {
    pub(super) fn controls(&self, ctx: &Context<Self>) -> Html {
        // `aria-disabled` rather than `disabled`, so that a button keeps the focus when its run ends.
        let button = |command, icon: Icon, name: &'static str, key: Option<&'static str>| {
            html! {
                <button type="button" class={if command == Command::Toggle { "button primary" } else { "button" }}
                    aria-disabled={(!self.can(command)).then_some("true")} aria-keyshortcuts={key}
                    title={key.map(|key| format!("Key: {}", key.replace("Arrow", "")))}
                    onclick={ctx.link().callback(move |_| Message::Command(command))}>
                    { icon.view() }<span>{ name }</span>
                </button>
            }
        };
        let (toggle_icon, toggle) = if self.player.is_playing() {
            (Icon::PAUSE, "Pause")
        } else {
            (Icon::PLAY, "Run")
        };
        let (last, last_icon, last_name, last_key) = match self.wait() {
            Some(_) => (Command::Cancel, Icon::CLOSE, "Cancel", None),
            None => (Command::Finish, Icon::FINISH, "Finish", Some("End")),
        };
        html! {
            <div class="watch-controls">
                <div class="watch-buttons">
                    { button(Command::Reset, Icon::RESET, "Reset", None) }
                    { button(Command::Back, Icon::BACK, "Back", Some("ArrowLeft")) }
                    { button(Command::Toggle, toggle_icon, toggle, Some("Space")) }
                    { button(Command::Step, Icon::STEP, "Step", Some("ArrowRight")) }
                    { button(last, last_icon, last_name, last_key) }
                </div>
                if let Some(history) = self.player.history() {
                    { self.timeline(ctx, history.reached) }
                    <div class="watch-slider">
                        { self.speed_slider(ctx) }
                        { button(Command::Improve, Icon::IMPROVE, "Next improvement", Some("Shift+ArrowRight")) }
                    </div>
                }
            </div>
        }
    }

    fn timeline(&self, ctx: &Context<Self>, reached: u64) -> Html {
        let name = self.player.settings.algorithm.step_name;
        let steps = grouped(self.player.frame.steps);
        // A last attempt that found no step is a place on the timeline, but not a step.
        let total = grouped(
            self.player
                .history()
                .map_or(0, |history| history.trace.steps()),
        );
        html! {
            <div class="watch-slider">
                <label for="timeline">{ "Timeline" }</label>
                <input id="timeline" type="range" min="0" max={reached.to_string()}
                    value={self.player.place().min(reached).to_string()}
                    disabled={reached == 0 || !self.can(Command::Seek(0))} aria-valuetext={format!("{name} {steps} of {total}")}
                    oninput={ctx.link().callback(|event| Message::Command(Command::Seek(slid_to(&event))))} />
                <span class="watch-reading" aria-hidden="true">{ format!("{steps} / {total}") }</span>
            </div>
        }
    }

    fn speed_slider(&self, ctx: &Context<Self>) -> Html {
        let (short, long) = match SPEEDS[self.speed] {
            f64::INFINITY => ("Fastest".to_owned(), "as fast as possible".to_owned()),
            rate => (
                format!("{}/s", grouped(rate as u64)),
                format!("{} a second", counted(rate as u64, "step")),
            ),
        };
        html! {
            <>
                <label for="speed">{ "Speed" }</label>
                <input id="speed" type="range" min="0" max={(SPEEDS.len() - 1).to_string()} value={self.speed.to_string()}
                    aria-valuetext={long} oninput={ctx.link().callback(|event| Message::Speed(slid_to(&event) as usize))} />
                <span class="watch-reading" aria-hidden="true">{ short }</span>
            </>
        }
    }
}
