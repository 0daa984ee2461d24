//! The board as text, under the controls.

use std::rc::Rc;

use yew::prelude::*;

use super::RunPage;
use crate::algorithms::Picture;
use crate::algorithms::genetic::{Encoding, bits_for};
use crate::board::{Board, Layout};
use crate::web::export::BoardText;
use crate::web::markup::{Markup, div, p};
use crate::web::widgets::scroll;

/// While the run plays, a longer list follows at the inside view's pace: laying it out takes time.
const MAX_N_LIVE: usize = 200;

impl RunPage {
    pub(super) fn board_as_text(&self) -> Markup {
        let frame = if self.player.settings.n() > MAX_N_LIVE {
            &self.inside.0
        } else {
            &self.player.frame
        };
        let is_binary = matches!(&frame.picture, Picture::Population(population) if population.encoding == Encoding::Binary);
        let board = self
            .inspected
            .as_ref()
            .map_or(&frame.board, |member| &member.board);
        // The queens alone: a list of rows cannot hold blocked squares.
        let layout = Rc::new(Layout::from(board));
        let extra = |name: &str, text: String| {
            div("")
                .with(p("label").unspoken().with(name))
                .with(scroll(name).class("mono scroll").with(text))
        };
        div("watch-text")
            .with(html! { <BoardText {layout} /> })
            .with(is_binary.then(|| extra("Bit strings", bit_strings(board))))
            .with(
                frame
                    .better
                    .as_ref()
                    .map(|better| extra("Best board found", better.to_string())),
            )
    }
}

fn bit_strings(board: &Board) -> String {
    let width = bits_for(board.n());
    board
        .0
        .iter()
        .map(|row| format!("{row:0width$b}"))
        .collect::<Vec<_>>()
        .join(" ")
}
