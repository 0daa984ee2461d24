//! The run's board, as a picture and as text.

use std::rc::Rc;

use yew::prelude::*;

use super::inside::use_readable_frame;
use super::playback::PlaybackProps;
use crate::algorithms::Picture;
use crate::board::{Layout, Scene};
use crate::formats::words::counted;
use crate::web::components::board::BoardCanvas;
use crate::web::components::density::DensityView;
use crate::web::components::export::BoardText;
use crate::web::components::widgets::Scroll;
use crate::web::hooks::use_numbering;

/// While the run plays, a longer list follows at the inside view's pace: laying it out takes time.
const MAX_N_LIVE: usize = 200;

#[component]
pub fn RunBoard(PlaybackProps { playback }: &PlaybackProps) -> Html {
    let playback = playback.read();
    if let Some(board) = playback.huge_board.clone() {
        return html! { <div class="watch-board"><DensityView {board} /></div> };
    }
    if playback.board().n() == 0 {
        let queens = counted(playback.info.n() as u64, "queen");
        return html! { <div class="watch-board watch-blank muted">{ format!("The {queens} will appear here.") }</div> };
    }
    let (mut scene, explanation) = (
        Scene::of(playback.board(), &playback.info.puzzle),
        &playback.player.frame().explanation,
    );
    if !playback.preferences.hides_marks {
        scene.marks.clone_from(&explanation.marks);
        if playback.is_legible() {
            scene.marks.extend_from_slice(&explanation.step_marks);
        }
    }
    html! {
        <div class="watch-board">
            <BoardCanvas scene={Rc::new(scene)} glide={playback.is_legible()} />
            if let Some(individual) = playback.inspected.as_ref().map(|member| member.individual) {
                <p class="badge">{ format!("Individual #{}: {}", individual.id, counted(individual.conflicts.into(), "conflict")) }</p>
            }
        </div>
    }
}

#[component]
pub fn BoardAsText(PlaybackProps { playback }: &PlaybackProps) -> Html {
    let playback = playback.read();
    let (readable, numbering) = (use_readable_frame(&playback), use_numbering());
    let frame = if playback.info.n() > MAX_N_LIVE {
        &readable
    } else {
        playback.player.frame()
    };
    let board = playback
        .inspected
        .as_ref()
        .map_or(&frame.board, |member| &member.board);
    let bits = match &frame.explanation.picture {
        Picture::Population(population) => population.gene_bits,
        _ => None,
    };
    let extra = |label: &'static str, text: String| {
        html! {
            <div>
                <p class="label" aria-hidden="true">{ label }</p>
                <Scroll {label} class="mono">{ text }</Scroll>
            </div>
        }
    };
    html! {
        if board.n() > 0 {
            <div class="watch-text">
                // The queens alone: a list of rows cannot hold blocked squares.
                <BoardText layout={Rc::new(Layout::from(board))} />
                if let Some(bits) = bits {
                    { extra("Bit strings", board.0.iter().map(|row| format!("{row:0bits$b}")).collect::<Vec<_>>().join(" ")) }
                }
                if let Some(better) = &frame.better {
                    { extra("Best board found", numbering.list(better)) }
                }
            </div>
        }
    }
}
