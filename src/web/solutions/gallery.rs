//! The gallery: a page of small boards, each a link to the Run page.

use std::fmt::Write;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{MOST_LISTED, Message, SolutionsPage};
use crate::board::QUEEN;
use crate::board::{Board, Square, grouped};
use crate::counting::{class_of, is_plain};
use crate::parameters::{Draft, write_rows, write_squares};
use crate::web::shell::Page;
use crate::web::widgets::{Icon, Menu, MenuItem, either_or, tool_button};

impl SolutionsPage {
    pub(super) fn view_gallery(&self, context: &Context<Self>) -> Html {
        let (link, classes) = (context.link(), self.shown.classes);
        let save = |classes| {
            self.is_listable()
                .then(|| link.callback(move |()| Message::SaveList { classes }))
        };
        let mut items = vec![MenuItem::Action("Every solution (CSV)".into(), save(false))];
        if is_plain(&self.puzzle) {
            items.push(MenuItem::Action(
                "One of each class (CSV)".into(),
                save(true),
            ));
        }
        let entries = (self.shown.start() + 1..).zip(&self.shown.solutions);
        html! {
            <section class="card stack solutions-gallery" aria-label="Gallery">
                <svg class="visually-hidden" aria-hidden="true">
                    <path id="small-queen" d={QUEEN} transform="scale(.01)" />
                </svg>
                <div class="row spread">
                    <h2>{ self.gallery_heading() }</h2>
                    <div class="row">
                        if is_plain(&self.puzzle) {
                            { either_or("Grouping", ["Every solution", "By symmetry"], classes, &link.callback(Message::Group)) }
                        }
                        if self.saving.is_some() {
                            <span class="spinner" role="img" aria-label="Writing the list" />
                        }
                        <Menu label="Download" {items} />
                    </div>
                </div>
                { self.view_pager(context) }
                <ol class={if classes { "solutions-classes" } else { "solutions-boards" }}
                    style={format!("--n:{}", self.puzzle.n())}>
                    for (number, solution) in entries {
                        { if classes { self.view_class(number, solution) } else { self.view_solution(solution, format!("#{}", grouped(number))) } }
                    }
                </ol>
                <p class="help">{ self.gallery_note() }</p>
            </section>
        }
    }

    fn gallery_heading(&self) -> String {
        let noun = if self.shown.classes {
            "Classes"
        } else {
            "Solutions"
        };
        let (before, shown) = (self.shown.start(), self.shown.solutions.len() as u64);
        if shown == 0 {
            return noun.to_owned();
        }
        let of = self
            .total()
            .map(|total| format!(" of {}", grouped(total)))
            .unwrap_or_default();
        format!(
            "{noun} {} to {}{of}",
            grouped(before + 1),
            grouped(before + shown)
        )
    }

    fn gallery_note(&self) -> String {
        let note = match (self.shown.solutions.is_empty(), self.total()) {
            (true, Some(0)) => return "There is none: every possibility was ruled out.".to_owned(),
            (true, _) => return String::new(),
            _ if self.shown.classes => {
                "Turning or mirroring a solution gives another. A class has eight, or fewer if it looks the same when turned."
            }
            _ => "The solutions are in dictionary order of their rows, from the top.",
        };
        let limit = if self.is_listable() || self.total().is_none() {
            String::new()
        } else {
            format!(
                " Lists of up to {} can be downloaded.",
                grouped(MOST_LISTED)
            )
        };
        format!("{note} Choose a board to open it on the Run page.{limit}")
    }

    fn view_pager(&self, context: &Context<Self>) -> Html {
        let (link, at) = (context.link(), self.wanted);
        let last = self.last_page();
        let button = |label: &'static str, icon: Icon, to: Option<u64>| {
            let to = to.filter(|&to| to != at && last.is_none_or(|last| to <= last));
            tool_button(
                label,
                icon,
                to.map(|to| link.callback(move |_| Message::Turn(to))),
            )
        };
        let onchange = link.callback(|event: Event| {
            Message::TypePage(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <nav class="row solutions-pager" aria-label="Gallery pages" hidden={last == Some(0)}>
                { button("First page", Icon::FIRST, Some(0)) }
                { button("Previous page", Icon::LEFT, at.checked_sub(1)) }
                <input aria-label="Page" inputmode="numeric" autocomplete="off" {onchange}
                    value={self.typed_page.clone().unwrap_or_else(|| (at + 1).to_string())}
                    oninput={link.callback(|event: InputEvent| Message::TypingPage(event.target_unchecked_into::<HtmlInputElement>().value()))} />
                { button("Next page", Icon::RIGHT, Some(at + 1)) }
                { button("Last page", Icon::LAST, last) }
                <span class="muted">{ last.map(|last| format!("of {} pages", grouped(last + 1))) }</span>
                if self.turning.is_some() {
                    <span class="row solutions-looking">
                        <span class="spinner" />
                        <button type="button" class="button" onclick={link.callback(|_| Message::StopTurning)}>{ "Stop looking" }</button>
                    </span>
                }
            </nav>
        }
    }

    fn view_class(&self, number: u64, leader: &Board) -> Html {
        let class = class_of(leader);
        let size = match class.len() {
            8 => "8 solutions",
            4 => "4 solutions: a half turn leaves each as it is",
            2 => "2 solutions: a quarter turn leaves each as it is",
            _ => "1 solution",
        };
        html! {
            <li>
                <h3>{ format!("Class {} ", grouped(number)) }<span class="muted">{ size }</span></h3>
                <ol class="solutions-boards">
                    for (symmetry, solution) in &class { { self.view_solution(solution, symmetry.name.to_owned()) } }
                </ol>
            </li>
        }
    }

    fn view_solution(&self, solution: &Board, caption: String) -> Html {
        let n = solution.n();
        let mut run = Draft::default()
            .with("algorithm", "hill-climbing")
            .with("n", &n.to_string())
            .with("start", &write_rows(solution));
        if !self.puzzle.pins().is_empty() {
            run.set("pins", &write_squares(self.puzzle.pins()));
        }
        let rows: Vec<_> = solution
            .0
            .iter()
            .map(|&row| self.numbering.row(row, n).to_string())
            .collect();
        html! {
            <li>
                <a href={Page::Run.link(&run.to_string())}>
                    { Html::from_html_unchecked(self.thumbnail(solution).into()) }
                    <b>{ caption }</b>{ " " }<span class="mono">{ rows.join(" ") }</span>
                </a>
            </li>
        }
    }

    /// An SVG picture with one unit to a square. The stylesheet paints the squares behind it.
    fn thumbnail(&self, solution: &Board) -> String {
        let n = solution.n();
        let mut svg = format!(r#"<svg viewBox="0 0 {n} {n}" aria-hidden="true"><path d=""#);
        for Square { column, row } in self.puzzle.blocked() {
            let _ = write!(svg, "M{column}.25 {row}.25l.5.5m0-.5l-.5.5");
        }
        svg.push_str(r#""/>"#);
        for queen @ Square { column, row } in solution.queens() {
            if self.puzzle.pins().contains(&queen) {
                let _ = write!(
                    svg,
                    r#"<rect x="{column}" y="{row}" width="1" height="1"/>"#
                );
            }
            let _ = write!(
                svg,
                r##"<use href="#small-queen" x="{column}" y="{row}"/>"##
            );
        }
        svg + "</svg>"
    }
}
