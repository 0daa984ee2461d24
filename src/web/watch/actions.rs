//! Ways to take a run or its board elsewhere.

use std::rc::Rc;

use yew::prelude::*;

use super::gif::GifDialog;
use super::{Message, RunPage};
use crate::algorithms::Family;
use crate::board::Layout;
use crate::parameters::{Draft, write_squares};
use crate::plot::Chart;
use crate::web::chart::export_items;
use crate::web::export;
use crate::web::shell::Page;
use crate::web::widgets::{Menu, MenuItem};

/// The link to the editor spells out every queen, and is made anew for every frame.
const MAX_N_EDITED: usize = 200;

impl RunPage {
    pub(super) fn actions(
        &self,
        ctx: &Context<Self>,
        layout: &Rc<Layout>,
        chart: Option<&Rc<Chart>>,
    ) -> Html {
        let settings = &self.player.settings;
        let compare = Draft::default().with("add", &settings.draft().to_string());
        let has_board = layout.n > 0;
        html! {
            <>
                <div class="row watch-actions">
                    if settings.is_watchable() && settings.algorithm.family != Family::Genetic {
                        <label class="check small">
                            <input type="checkbox" checked={self.shown.overlay} onchange={ctx.link().callback(|_| Message::ToggleOverlay)} />
                            { "Marks" }
                        </label>
                    }
                    if has_board && layout.n <= MAX_N_EDITED {
                        <a class="button quiet" href={Page::Board.link(&editor_query(layout))}>{ "Edit board" }</a>
                    }
                    <a class="button quiet" href={Page::Compare.link(&compare.to_string())}>{ "Add to Compare" }</a>
                    if has_board { <Menu label="Export" quiet=true items={self.exports(ctx, layout, chart)} /> }
                </div>
                if let Some(cause) = &self.export_failure { <p class="alert danger" role="alert">{ cause }</p> }
                if self.shows_gif_dialog {
                    <GifDialog settings={Rc::clone(settings)} step={self.link.step} numbering={self.appearance.numbering}
                        on_close={ctx.link().callback(|()| Message::ShowGifDialog(false))} />
                }
            </>
        }
    }

    fn exports(
        &self,
        ctx: &Context<Self>,
        layout: &Rc<Layout>,
        chart: Option<&Rc<Chart>>,
    ) -> Vec<MenuItem> {
        let on_failure = ctx.link().callback(Message::ExportFailed);
        let mut items = export::picture_items(layout, self.appearance.numbering, &on_failure);
        if let Some(chart) = chart {
            items.push(MenuItem::Heading("The run"));
            items.extend(export_items(chart, &on_failure));
            let open = ctx.link().callback(|()| Message::ShowGifDialog(true));
            items.push(MenuItem::action("Run as animated GIF…", open));
        }
        items
    }
}

fn editor_query(layout: &Layout) -> String {
    let mut query = Draft::default().with("n", &layout.n.to_string());
    for (key, squares) in [("queens", &layout.queens), ("blocked", &layout.blocked)] {
        if !squares.is_empty() {
            query.set(key, &write_squares(squares));
        }
    }
    query.to_string()
}
