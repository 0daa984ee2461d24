//! What a user can ask of the player, and the keys that ask it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::web::browser::is_within;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Run or Pause.
    Toggle,
    Step,
    Back,
    Seek(u64),
    /// Go to the next improvement.
    Improve,
    Finish,
    Cancel,
    Reset,
}

/// Elements that have their own use for all of these keys.
const KEY_USERS: &str = "input, select, textarea, dialog, [role=menu], .scroll";
/// Elements that Space presses.
const SPACE_USERS: &str = "button, summary";

/// Listens for Space, the arrows, Home and End, for as long as the listener lives.
pub fn listen(on_command: Callback<Command>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(command) = event.dyn_ref().and_then(command_for) {
            event.prevent_default();
            on_command.emit(command);
        }
    })
}

fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key();
    if is_modified || event.default_prevented() || is_within(event, KEY_USERS) {
        return None;
    }
    match event.key().as_str() {
        " " if !is_within(event, SPACE_USERS) => Some(Command::Toggle),
        "ArrowRight" if event.shift_key() => Some(Command::Improve),
        "ArrowRight" => Some(Command::Step),
        "ArrowLeft" => Some(Command::Back),
        "Home" => Some(Command::Seek(0)),
        "End" => Some(Command::Finish),
        _ => None,
    }
}
