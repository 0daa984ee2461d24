//! One run of one algorithm: its settings, its loop and limits, and its history.

mod conclusion;
mod editor;
mod frame;
mod history;
mod narration;
mod pace;
mod runner;
mod settings;
mod timeline;
mod trace;

pub use conclusion::conclusion;
pub use editor::Editor;
pub use frame::Frame;
pub use history::History;
pub use narration::narrate;
pub use pace::for_a_while;
pub use runner::{Outcome, Run};
pub use settings::{Review, Settings};
pub use timeline::Timeline;
pub use trace::Trace;

#[cfg(test)]
mod tests;
