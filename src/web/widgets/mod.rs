//! Small controls that several pages use.

mod buttons;
pub mod controls;
mod copy_button;
mod dialog;
mod file_button;
mod icon;
mod menu;

pub use buttons::{either_or, tool_button};
pub use copy_button::CopyButton;
pub use dialog::Dialog;
pub use file_button::file_button;
pub use icon::Icon;
pub use menu::{Menu, MenuItem};
