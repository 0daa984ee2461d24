//! Small controls that several pages use. Most are functions, which cost less to download than components.

mod buttons;
mod copy_button;
mod dialog;
mod fields;
mod file_button;
mod icon;
mod menu;
mod panels;

pub use buttons::{button, either_or, icon_button, link_button, segment, segments};
pub use copy_button::copy_button;
pub use dialog::dialog;
pub use fields::{
    TextField, checkbox, field, noted, radio, select, show_chosen_options, slider, text_input,
};
pub use file_button::file_button;
pub use icon::Icon;
pub use menu::{Menu, MenuItem, menu};
pub use panels::{
    alert, column_heading, details, figures, help, panel, progress, scroll, section, table,
    table_frame, warning,
};
