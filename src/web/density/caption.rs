//! What surrounds the picture: its buttons, its key, and in words what it shows.

use std::ops::Range;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::gesture::{self, Gesture, MIDDLE, ZOOM_STEP};
use super::{DensityView, Message};
use crate::board::{counted, grouped};
use crate::web::widgets::{Icon, Menu, MenuItem, tool_button};

const HELP: &str = "Density picture of the board. Drag or use the arrow keys to move. Scroll, pinch \
    or press plus and minus to zoom. Page Up and Page Down go from queen to queen, and Home shows \
    the whole board.";

impl DensityView {
    pub(super) fn view_all(&self, context: &Context<Self>) -> Html {
        let (link, n) = (context.link(), context.props().rows.length());
        let pointer = link.callback(Message::Pointer);
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let gesture = gesture::of_key(&event)?;
            event.prevent_default();
            Some(Message::Gesture(gesture))
        });
        let canvas = self.canvas.clone();
        let ondblclick = link.batch_callback(move |event: MouseEvent| {
            let spot = gesture::spot_of(&event, &canvas.cast()?);
            Some(Message::Gesture(Gesture::Zoom(ZOOM_STEP, spot)))
        });
        html! {
            <div class="density stack">
                <canvas ref={&self.canvas} tabindex="0" role="application" aria-label={HELP}
                    aria-busy={if self.survey.is_some() { "true" } else { "false" }}
                    onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer}
                    onpointercancel={&pointer} {onkeydown} {ondblclick} />
                { self.view_tools(context) }
                if let Some(list) = &self.list {
                    <div class="density-saving">
                        <progress aria-label="Writing the list" max={n.to_string()} value={list.written.to_string()} />
                        <button type="button" class="button" onclick={link.callback(|_| Message::CancelList)}>{ "Cancel" }</button>
                    </div>
                }
                if let Some(problem) = &self.problem {
                    <p class="error" role="alert">{ problem }</p>
                }
                <div class="density-caption small muted" aria-live="polite">
                    <p>{ self.extent(n as usize) }</p>
                    { self.view_key(n as usize) }
                </div>
            </div>
        }
    }

    fn view_tools(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let tool = |label: &'static str, icon: Icon, gesture: Gesture, useless: bool| {
            let obey = link.callback(move |_| Message::Gesture(gesture));
            tool_button(label, icon, (!useless).then_some(obey))
        };
        let go_on_enter = link.batch_callback(|event: KeyboardEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            (event.key() == "Enter").then(|| Message::GoTo(field.value()))
        });
        let save_picture = self
            .survey
            .is_none()
            .then(|| link.callback(|()| Message::SavePicture));
        let items = vec![
            MenuItem::Action("This picture (PNG)".into(), save_picture),
            MenuItem::action(
                "The board as a list (JSON)",
                link.callback(|()| Message::SaveList),
            ),
        ];
        html! {
            <div class="row">
                { tool("Zoom in", Icon::PLUS, Gesture::Zoom(ZOOM_STEP, MIDDLE), self.view.is_closest()) }
                { tool("Zoom out", Icon::MINUS, Gesture::Zoom(1.0 / ZOOM_STEP, MIDDLE), self.view.is_whole()) }
                { tool("Whole board", Icon::WHOLE, Gesture::Whole, self.view.is_whole()) }
                <input aria-label="Go to column" placeholder="Go to column" enterkeyhint="go"
                    autocomplete="off" onkeydown={go_on_enter} />
                <Menu label="Download" {items} />
            </div>
        }
    }

    /// "Columns 0 to 99, rows 50 to 149: 3 queens."
    fn extent(&self, n: usize) -> String {
        let between = |lines: Range<u32>, number: &dyn Fn(u32) -> u32| {
            let (a, b) = (number(lines.start), number(lines.end - 1));
            format!(
                "{} to {}",
                grouped(a.min(b).into()),
                grouped(a.max(b).into())
            )
        };
        let columns = between(self.view.columns(), &|column| self.numbering.column(column));
        let rows = between(self.view.rows(), &|row| self.numbering.row(row, n));
        let queens = match (&self.survey, &self.picture) {
            (None, Some(picture)) => counted(picture.survey.queens(), "queen"),
            _ => "counting…".to_owned(),
        };
        format!("Columns {columns}, rows {rows}: {queens}")
    }

    fn view_key(&self, n: usize) -> Html {
        let picture = self.picture.as_ref();
        if let Some(shades) = picture.and_then(|picture| picture.shades.as_ref()) {
            let (least, most) = shades.range();
            return html! {
                <p class="shade-key">
                    { grouped(least.into()) }<i role="img" aria-label="to" />
                    { format!("{} in a cell", counted(most.into(), "queen")) }
                </p>
            };
        }
        let text = match self.named {
            Some(queen) => {
                let (column, row) = (
                    self.numbering.column(queen.column),
                    self.numbering.row(queen.row, n),
                );
                format!(
                    "Ringed: column {}, row {}",
                    grouped(column.into()),
                    grouped(row.into())
                )
            }
            None if picture.is_some_and(|picture| picture.survey.queens() == 0) => {
                "Zoom out, or go to a column, to find a queen.".to_owned()
            }
            None => "Each mark is one queen. Zooming in follows the nearest.".to_owned(),
        };
        html! { <p>{ text }</p> }
    }
}
