//! One contestant at one point: its table, its best boards and its runs.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{TextField, button, checkbox, icon_button, small_print, table};
use super::results::{Ctx, Focus, change};
use crate::board::{Board, Layout, counted};
use crate::experiment::{Results, Row, tables};
use crate::web::canvas::{BoardCanvas, Scene};
use crate::web::shell::Page;
use crate::web::widgets::{Dialog, Icon};

/// A larger board would be a smudge at this size.
const MOST_DRAWN: usize = 200;
/// A larger board is too long to write under its picture.
const MOST_WRITTEN: usize = 32;
const RUNS_PER_PAGE: usize = 10;

fn link(results: &Results, cell: usize, row: &Row) -> String {
    let settings = results.plan.cells[cell]
        .settings
        .with_seed(results.plan.seed(row.run));
    Page::Run.link(&settings.draft().to_string())
}

pub fn card(ctx: &Ctx, results: &Results, cell: usize) -> Html {
    let details = tables::details(results, cell);
    let list = change(ctx, move |view, ()| {
        (view.focus.listed, view.focus.from_seed) = (Some(cell), String::new());
    });
    html! {
        <section class="card stack compare-cell">
            <div class="compare-heading">
                <h2>{ &details.title }</h2>
                { button("button quiet", None, "List runs", list) }
            </div>
            <p class="small">{ tables::outcomes(&results.summaries[cell]) }</p>
            { table(&details, &[]) }
            <h3>{ "Best distinct boards" }</h3>
            <ol class="compare-boards">
                for (row, board) in &results.samples[cell].best { { best_board(results, cell, row, board) } }
            </ol>
        </section>
    }
}

fn best_board(results: &Results, cell: usize, row: &Row, board: &Board) -> Html {
    let puzzle = &results.plan.cells[cell].settings.puzzle;
    let scene = (board.n() <= MOST_DRAWN).then(|| {
        let layout = Layout {
            blocked: puzzle.blocked().to_vec(),
            ..board.into()
        };
        Rc::new(Scene {
            pins: puzzle.pins().to_vec(),
            ..layout.into()
        })
    });
    let state = match row.empty {
        _ if row.is_solved() => "solved".to_owned(),
        0 => counted(row.conflicts, "conflict"),
        empty => counted(empty.into(), "empty column"),
    };
    html! {
        <li>
            <a href={link(results, cell, row)} title="Watch this run">
                if let Some(scene) = scene { <BoardCanvas {scene} /> }
                { format!("Seed {}", results.plan.seed(row.run)) }
            </a>
            <span>{ state }</span>
            <span class="muted">{ (board.n() <= MOST_WRITTEN).then(|| board.to_string()) }</span>
        </li>
    }
}

/// A page of a cell's runs, each a link to the Run page.
pub fn runs(focus: &Focus, ctx: &Ctx, results: &Results, cell: usize) -> Html {
    let plan = &results.plan;
    let typed = focus.from_seed.trim();
    let from = if typed.is_empty() {
        Some(0)
    } else {
        typed.parse::<u64>().ok()
    };
    let rows = results.samples[cell]
        .rows
        .iter()
        .filter(|row| !(focus.only_unsolved && row.is_solved()));
    let rows: Vec<_> = rows.collect();
    let start = rows.partition_point(|row| u64::from(plan.seed(row.run)) < from.unwrap_or(0));
    let page = &rows[start..rows.len().min(start + RUNS_PER_PAGE)];
    let links: Vec<_> = page.iter().map(|row| link(results, cell, row)).collect();
    let turn = |to: Option<usize>| {
        let seed = plan.seed(rows.get(to?)?.run);
        Some(change(ctx, move |view, ()| {
            view.focus.from_seed = seed.to_string();
        }))
    };
    let field = TextField {
        id: "from-seed",
        label: "From seed",
        text: &focus.from_seed,
        placeholder: &plan.first_seed.to_string(),
        numeric: true,
        note: from.map(|_| "").ok_or("Give a whole number."),
    };
    html! {
        <Dialog title={plan.cell_name(cell)} wide=true on_close={change(ctx, |view, ()| view.focus.listed = None)}>
            <div class="stack">
                <div class="compare-options">
                    { field.view(change(ctx, |view, text| view.focus.from_seed = text)) }
                    { icon_button(Icon::BACK, "Earlier runs".to_owned(), turn((start > 0).then(|| start.saturating_sub(RUNS_PER_PAGE)))) }
                    { icon_button(Icon::STEP, "Later runs".to_owned(), turn(Some(start + RUNS_PER_PAGE))) }
                    { checkbox("Only unsolved", focus.only_unsolved, change(ctx, |view, ()| view.focus.only_unsolved ^= true)) }
                </div>
                { table(&tables::runs(plan, cell, page), &links) }
                { small_print(if page.is_empty() { "There is no such run." } else { "A seed opens its run on the Run page." }) }
            </div>
        </Dialog>
    }
}
