//! Shows a board of any size, and the one being edited with its cursor, shading and hint.

use std::rc::Rc;

use js_sys::Int32Array;
use yew::prelude::*;

use super::hand::{self, is_board_key};
use super::parts::help;
use super::{BoardPage, Inquiry, Message};
use crate::board::{Layout, Square, counted};
use crate::editor::Advice;
use crate::web::canvas::{BoardCanvas, Mark, Scene, Tone};
use crate::web::density::DensityView;

/// A board with more columns or squares than this is drawn a little at a time, as a density.
const MAX_DRAWN: usize = 1000;
const MAX_SQUARES: usize = 40_000;

/// A board that is only looked at.
pub fn still(layout: &Rc<Layout>) -> Html {
    html! { <Still layout={Shared(Rc::clone(layout))} /> }
}

/// Compared by identity, since it may hold a million queens.
struct Shared(Rc<Layout>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct StillProps {
    layout: Shared,
}

/// A component, so that a huge board is converted once and not at every render of its parent.
struct Still;

impl Component for Still {
    type Message = ();
    type Properties = StillProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let layout = &*ctx.props().layout.0;
        let squares = layout.queens.len() + layout.blocked.len();
        if squares <= MAX_SQUARES
            && (layout.n <= MAX_DRAWN || squares <= MAX_DRAWN && layout.n <= MAX_SQUARES)
        {
            return html! { <BoardCanvas scene={Rc::new(Scene::from(layout.clone()))} /> };
        }
        let mut rows = vec![-1; layout.n];
        for queen in layout.queens.iter().rev() {
            rows[queen.column as usize] = queen.row as i32;
        }
        let partial = rows.iter().filter(|&&row| row >= 0).count() < squares;
        html! {
            <>
                <DensityView rows={Int32Array::from(rows.as_slice())} />
                if partial {
                    { help("At this size the picture shows only the top queen of each column. The score counts everything.") }
                }
            </>
        }
    }
}

pub fn editable(page: &BoardPage, ctx: &Context<BoardPage>) -> Html {
    if !page.is_editable() {
        return html! { <div class="board-still">{ still(&page.shown.layout) }</div> };
    }
    let pointer = ctx
        .link()
        .callback(|event| Message::Hand(hand::Message::Pointer(event)));
    let onkeydown = ctx.link().batch_callback(|event: KeyboardEvent| {
        is_board_key(&event).then(|| {
            event.prevent_default();
            Message::Hand(hand::Message::Key(event))
        })
    });
    let onkeyup = ctx.link().batch_callback(|event: KeyboardEvent| {
        (event.key() == "Tab").then(|| Message::Hand(hand::Message::Key(event)))
    });
    html! {
        <>
            <div class="board-surface" tabindex="0" role="application" aria-label="Board"
                aria-describedby="board-keys" {onkeydown} {onkeyup}
                onblur={ctx.link().callback(|_| Message::Hand(hand::Message::Blur))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer}
                onpointercancel={&pointer}>
                <BoardCanvas scene={Rc::new(scene(page))} canvas={page.hand.canvas.clone()} />
            </div>
            <p class="visually-hidden" aria-live="polite">{ page.hand.cursor().map(|square| describe(page, square)) }</p>
        </>
    }
}

fn scene(page: &BoardPage) -> Scene {
    let layout = Layout::clone(&page.shown.layout);
    let mut marks = Vec::new();
    if page.shaded {
        marks.extend(
            attacked_squares(&layout).map(|square| Mark::Label(square, "•".into(), Tone::Plain)),
        );
        marks.extend(attacked_squares(&layout).map(|square| Mark::Tint(square, Tone::Bad, 0.22)));
    }
    match page.inquiry {
        Inquiry::Answered(Advice::Place(square)) if page.is_solving() => {
            marks.extend([
                Mark::Ghost(square, Tone::Good),
                Mark::Ring(square, Tone::Good),
            ]);
        }
        Inquiry::Answered(Advice::TakeBack(queen)) => marks.push(Mark::Ring(queen, Tone::Bad)),
        _ => {}
    }
    marks.extend(
        page.hand
            .cursor()
            .map(|square| Mark::Ring(square, Tone::Accent)),
    );
    let pins = page.shown.givens.clone().unwrap_or_default();
    Scene {
        layout,
        pins,
        marks,
    }
}

/// The empty squares on which a queen would be attacked.
fn attacked_squares(layout: &Layout) -> impl Iterator<Item = Square> {
    let n = layout.n;
    let mut held = vec![false; 6 * n];
    for line in layout.queens.iter().flat_map(|queen| queen.lines(n)) {
        held[line] = true;
    }
    let is_empty = |square: &Square| {
        [&layout.queens, &layout.blocked]
            .iter()
            .all(|squares| squares.binary_search(square).is_err())
    };
    Square::all(n)
        .filter(move |square| square.lines(n).iter().any(|&line| held[line]))
        .filter(is_empty)
}

/// The square under the cursor, for a screen reader.
fn describe(page: &BoardPage, square: Square) -> String {
    let position = &page.shown;
    let holds = if position.is_given(square) {
        "given queen"
    } else if position.has_queen(square) {
        "queen"
    } else if position.is_blocked(square) {
        "blocked"
    } else {
        "empty"
    };
    let attackers = position
        .layout
        .queens
        .iter()
        .filter(|queen| queen.attacks(square))
        .count();
    let place = page.numbering.square(square, position.layout.n);
    format!(
        "{place}: {holds}, attacked by {}",
        counted(attackers as u64, "queen")
    )
}
