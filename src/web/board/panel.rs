//! What stands beside the board: the verdict, the solver's advice, the next steps and the text.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{button, help, paragraph};
use super::{BoardPage, Inquiry, Message, reader};
use crate::board::{Square, counted, grouped, pairs};
use crate::editor::{Advice, Edit, MAX_EDITED, NEXT_STEPS};
use crate::web::export::{self, BoardText};
use crate::web::shell::Page;
use crate::web::widgets::{Icon, Menu};

pub fn view(page: &BoardPage, ctx: &Context<BoardPage>) -> Html {
    let layout = &page.shown.layout;
    let items = export::picture_items(
        layout,
        page.numbering,
        &ctx.link().callback(Message::Failed),
    );
    html! {
        <div class="stack board-panel">
            <section class="card stack" aria-label="Verdict">
                { verdict(page) }
                { inquiry(page, ctx) }
                { attacks(page) }
                { next_steps(page) }
            </section>
            <section class="card stack" aria-label="In and out">
                <div class="row spread">
                    <button type="button" class="button primary"
                        onclick={ctx.link().callback(|_| Message::Reader(reader::Message::Open))}>
                        { Icon::UPLOAD.view() }{ "Read a board" }
                    </button>
                    <Menu label="Picture" {items} />
                </div>
                { help("Paste your program's output, or drop its file, anywhere on this page.") }
                <BoardText layout={Rc::clone(layout)} />
                if !page.shown.fits_link() {
                    { help("This board is too large for a link, so a reload forgets it.") }
                }
            </section>
            if page.is_editable() {
                { instructions(page, ctx) }
            } else {
                { help(&format!("Boards up to {MAX_EDITED} x {MAX_EDITED} can be edited. This one is shown and scored.")) }
            }
        </div>
    }
}

fn verdict(page: &BoardPage) -> Html {
    let (verdict, layout) = (&page.verdict, &page.shown.layout);
    let (n, queens) = (layout.n as u64, layout.queens.len() as u64);
    let tone = match (verdict.is_faulty(), verdict.is_solved()) {
        (true, _) => "alert danger",
        (_, true) => "alert good",
        _ => "alert",
    };
    let figure = |name: &'static str, value: String| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    html! {
        <>
            <p class={tone} role="status"><strong>{ verdict.headline() }</strong></p>
            <dl class="figures">
                { figure("Queens", format!("{} of {}", grouped(queens), grouped(n))) }
                { figure("Attacking pairs", grouped(verdict.conflicts)) }
                if queens == n {
                    { figure("Fitness", format!("{} of {}", grouped(pairs(n) - verdict.conflicts), grouped(pairs(n)))) }
                }
                if !layout.blocked.is_empty() {
                    { figure("Blocked", grouped(layout.blocked.len() as u64)) }
                }
            </dl>
        </>
    }
}

fn inquiry(page: &BoardPage, ctx: &Context<BoardPage>) -> Html {
    if page.verdict.is_faulty() && page.is_solving() {
        return paragraph(
            "",
            "Move or take off a queen that is attacked. A hint needs a board without attacks.",
        );
    }
    // In the middle of a drag, the last answer is about another board.
    if !page.can_ask() || page.shown != *page.history.present() {
        return Html::default();
    }
    let name = |square| page.numbering.square(square, page.shown.layout.n);
    let edit = |square| Some(Edit::Queen(square));
    let (text, label, edit) = match (&page.inquiry, page.is_solving()) {
        (Inquiry::None, true) => (
            "Stuck? The solver can name a square that leads to a solution.".into(),
            "Hint",
            None,
        ),
        (Inquiry::None, false) => (
            "It is not known yet whether this board can be completed.".into(),
            "Check",
            None,
        ),
        (Inquiry::Running(_), _) => ("Looking for a completion…".into(), "Cancel", None),
        (&Inquiry::Answered(Advice::Place(square)), true) => (
            format!("A queen on {} leads to a solution.", name(square)),
            "Place her",
            edit(square),
        ),
        (Inquiry::Answered(Advice::Place(_)), false) => {
            ("This board can be completed.".into(), "", None)
        }
        (&Inquiry::Answered(Advice::TakeBack(queen)), _) => (
            format!(
                "No solution is left. There is one without the queen on {}.",
                name(queen)
            ),
            "Take her back",
            edit(queen),
        ),
        (Inquiry::Answered(Advice::TakeBackSeveral), _) => (
            "No solution is left. At least two queens have to be taken back.".into(),
            "",
            None,
        ),
        (Inquiry::Answered(Advice::Hopeless), _) => (
            "No completion exists: the solver ruled out every possibility.".into(),
            "",
            None,
        ),
    };
    let text: String = text;
    let running = matches!(page.inquiry, Inquiry::Running(_));
    let onclick = ctx.link().callback(move |_| match &edit {
        Some(edit) => Message::Edit(edit.clone()),
        None if running => Message::Cancel,
        None => Message::Ask,
    });
    html! {
        <div class={if running { "board-advice running" } else { "board-advice" }}>
            <p aria-live="polite" aria-busy={running.then_some("true")}>{ text }</p>
            if !label.is_empty() {
                { button(label, onclick) }
            }
        </div>
    }
}

fn attacks(page: &BoardPage) -> Html {
    let (listed, n) = (&page.verdict.attacks, page.shown.layout.n);
    if listed.is_empty() {
        return Html::default();
    }
    let name = |at: Square| {
        format!(
            "({}, {})",
            page.numbering.column(at.column),
            page.numbering.row(at.row, n)
        )
    };
    let item = |&(a, b): &(Square, Square)| {
        let line = match (a.column == b.column, a.row == b.row) {
            (true, _) => "column",
            (_, true) => "row",
            _ => "diagonal",
        };
        html! { <li>{ format!("{} and {} share a {line}", name(a), name(b)) }</li> }
    };
    let unlisted = page.verdict.conflicts - listed.len() as u64;
    html! {
        <div class="field">
            <span class="label" id="board-attacks">{ "Attacks, by (column, row)" }</span>
            <ul class="board-attacks" tabindex="0" aria-labelledby="board-attacks">
                { for listed.iter().map(item) }
                if unlisted > 0 {
                    <li>{ format!("and {}", counted(unlisted, "more pair")) }</li>
                }
            </ul>
        </div>
    }
}

fn next_steps(page: &BoardPage) -> Html {
    if page.verdict.is_solved() {
        return Html::default();
    }
    let (mut links, mut reasons) = (Vec::new(), Vec::new());
    for step in &NEXT_STEPS {
        match step.query(&page.shown, &page.verdict) {
            Ok(query) => links
                .push(html! { <a class="button" href={Page::Run.link(&query)}>{ step.label }</a> }),
            Err(reason) if reasons.contains(&reason) => {}
            Err(reason) => reasons.push(reason),
        }
    }
    html! {
        <>
            if !links.is_empty() {
                <div class="board-steps">{ for links }</div>
            }
            if !reasons.is_empty() {
                { help(&reasons.join(" ")) }
            }
        </>
    }
}

fn instructions(page: &BoardPage, ctx: &Context<BoardPage>) -> Html {
    let pointer = if page.is_solving() {
        "Click a square to put a queen down or take her off, or drag her. Given queens and blocked squares stay."
    } else {
        "Click a square to put a queen down or take her off, or drag her. The Block tool or the right button blocks squares."
    };
    html! {
        <div class="board-instructions">
            <label class="check">
                <input type="checkbox" checked={page.shaded} onchange={ctx.link().callback(|_| Message::Shade)} />
                { "Mark attacked squares" }
            </label>
            <p class="help" id="board-keys">
                { pointer }
                { " Keys: the arrows move, Space places or removes, Shift and an arrow carry a queen, B blocks, Ctrl+Z undoes." }
            </p>
        </div>
    }
}
