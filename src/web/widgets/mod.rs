//! Small controls that several pages use.

pub mod controls;
mod buttons;
mod copy_button;
mod dialog;
mod file_button;
mod icon;
mod menu;

pub use buttons::{either_or, icon_button};
pub use copy_button::CopyButton;
pub use dialog::Dialog;
pub use file_button::file_button;
pub use icon::Icon;
pub use menu::{Menu, MenuItem};
