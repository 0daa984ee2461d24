//! The puzzle's fields, and its board: a heat map on which a click pins a queen or blocks a square.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{MOST_LISTED, Message, SolutionsPage};
use crate::board::{Layout, Square, counted, grouped};
use crate::counting::{HeatMap, MAX_N, is_plain};
use crate::parameters::{Draft, Field, write_squares};
use crate::web::canvas::{BoardCanvas, Mark, Scene, Tone, square_at};
use crate::web::shell::Page;
use crate::web::widgets::{Icon, either_or, tool_button};

/// The strongest tint of the heat map, under which a number can still be read.
const HOTTEST: f64 = 0.6;

impl SolutionsPage {
    pub(super) fn view_size(&self, context: &Context<Self>) -> Html {
        let n = self.puzzle.n();
        let button = |label: &'static str, icon: Icon, to: usize| {
            let resize = context
                .link()
                .callback(move |_| Message::Set("n", to.to_string()));
            tool_button(label, icon, (1..=MAX_N).contains(&to).then_some(resize))
        };
        html! {
            <div class="solutions-size">
                <h1>{ "Solutions" }</h1>
                { self.view_field(&self.fields[0], context) }
                { button("Smaller board", Icon::MINUS, n - 1) }
                { button("Larger board", Icon::PLUS, n + 1) }
            </div>
        }
    }

    fn view_field(&self, field: &Field, context: &Context<Self>) -> Html {
        let key = field.key;
        let (id, help_id) = (format!("puzzle-{key}"), format!("puzzle-{key}-note"));
        let oninput = context.link().callback(move |event: InputEvent| {
            Message::Set(
                key,
                event.target_unchecked_into::<HtmlInputElement>().value(),
            )
        });
        let refused = field.problem.is_some();
        html! {
            <div class="field">
                <label for={id.clone()}>{ field.label }</label>
                <input {id} {oninput} autocomplete="off" spellcheck="false" inputmode={(key == "n").then_some("numeric")}
                    value={self.draft.get(key).map_or_else(|| field.default.to_string(), str::to_owned)}
                    aria-describedby={help_id.clone()} aria-invalid={refused.then_some("true")} />
                <p id={help_id} class={if refused { "error" } else { "help" }} role={refused.then_some("alert")}>
                    { field.problem.as_deref().unwrap_or(field.help) }
                </p>
            </div>
        }
    }

    pub(super) fn view_puzzle(&self, context: &Context<Self>) -> Html {
        let (link, puzzle) = (context.link(), &self.puzzle);
        let (canvas, n) = (self.canvas.clone(), puzzle.n());
        let onclick = link.batch_callback(move |event| {
            square_at(&canvas.cast()?, n, &event).map(Message::Toggle)
        });
        let on_board_page = Draft::default()
            .with("n", &n.to_string())
            .with("queens", &write_squares(puzzle.pins()))
            .with("blocked", &write_squares(puzzle.blocked()));
        html! {
            <section class="card stack solutions-puzzle" aria-label="Puzzle">
                <div class="row spread">
                    { either_or("A click on the board", ["Pin a queen", "Block a square"], self.click_blocks, &link.callback(Message::ClickBlocks)) }
                    { tool_button("Clear the board", Icon::RESET, (!is_plain(puzzle)).then(|| link.callback(|_| Message::Clear))) }
                </div>
                <div class="solutions-heat" {onclick}>
                    <BoardCanvas scene={Rc::new(self.scene())} canvas={self.canvas.clone()} />
                </div>
                <p class="help">{ self.heat_note() }</p>
                for field in &self.fields[1..] { { self.view_field(field, context) } }
                if let Some(heat) = &self.heat {
                    <details><summary>{ "Heat map as a table" }</summary>{ self.view_table(heat) }</details>
                }
                <a href={Page::Board.link(&on_board_page.to_string())}>{ "Open this puzzle on the Board page" }</a>
            </section>
        }
    }

    fn heat_note(&self) -> String {
        match (&self.heat, self.count.result()) {
            (Some(heat), _) => {
                let (least, most) = heat.range();
                format!(
                    "Heat map: each square is used by {} to {}. The stronger its colour, the more.",
                    grouped(least.into()),
                    counted(most.into(), "solution")
                )
            }
            (_, Some(tally)) if tally.solutions == 0 => "No solution uses any square.".to_owned(),
            _ if self.is_listable() => "Drawing the heat map…".to_owned(),
            _ => format!(
                "A heat map is drawn once the count is in, for up to {} solutions.",
                grouped(MOST_LISTED)
            ),
        }
    }

    fn scene(&self) -> Scene {
        let (n, pins, blocked) = (self.puzzle.n(), self.puzzle.pins(), self.puzzle.blocked());
        let mut marks = Vec::new();
        if let Some(heat) = &self.heat {
            let squares = (0..n as u32)
                .flat_map(|column| (0..n as u32).map(move |row| Square::new(column, row)));
            // Every solution uses a pin's square, which would leave no contrast among the others.
            let free = squares.filter(|square| !pins.contains(square) && !blocked.contains(square));
            let most = free
                .clone()
                .map(|square| heat.uses(square))
                .fold(1, u32::max);
            for square in free {
                let uses = heat.uses(square);
                marks.push(Mark::Heat(
                    square,
                    HOTTEST * f64::from(uses) / f64::from(most),
                ));
                if uses > 0 {
                    marks.push(Mark::Label(square, uses.to_string(), Tone::Plain));
                }
            }
        }
        Scene {
            layout: Layout::new(n, pins.to_vec(), blocked.to_vec()),
            pins: pins.to_vec(),
            marks,
        }
    }

    fn view_table(&self, heat: &HeatMap) -> Html {
        let (n, numbering) = (self.puzzle.n(), self.numbering);
        html! {
            <div class="scroll" tabindex="0" role="region" aria-label="Solutions that use each square">
                <table class="table small">
                    <thead><tr>
                        <th scope="col">{ "Row" }</th>
                        for column in 0..n as u32 { <th scope="col" class="number">{ numbering.column(column).to_string() }</th> }
                    </tr></thead>
                    <tbody>
                        for row in 0..n as u32 {
                            <tr>
                                <th scope="row">{ numbering.row(row, n).to_string() }</th>
                                for column in 0..n as u32 { <td class="number">{ grouped(heat.uses(Square::new(column, row)).into()) }</td> }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        }
    }
}
