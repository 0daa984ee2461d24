//! Where everything stands on the Run page.

use std::rc::Rc;

use yew::prelude::*;

use super::inside::Inside;
use super::{RunPage, overlay};
use crate::board::{Board, Layout, counted};
use crate::web::canvas::{BoardCanvas, Scene};
use crate::web::density::DensityView;
use crate::web::form::SettingsForm;

pub fn capitalised(word: &str) -> String {
    let mut word = word.to_owned();
    word[..1].make_ascii_uppercase();
    word
}

impl RunPage {
    pub(super) fn layout(&self, ctx: &Context<Self>) -> Html {
        let (link, settings) = (&self.link, &self.player.settings);
        let shown = self.layout_of(
            self.inspected
                .as_ref()
                .map_or(&self.player.frame.board, |member| &member.board),
        );
        let chart = self
            .player
            .history()
            .map(|history| Rc::new(self.chart(&history.trace)));
        let stage = html! {
            <section class="card watch-stage" aria-label="Board and controls">
                { self.board(&shown) }
                { self.controls(ctx) }
                if link.embedded { { self.status() } }
                if shown.n > 0 { { self.board_as_text() } }
                if !link.embedded { { self.actions(ctx, &shown, chart.as_ref()) } }
            </section>
        };
        html! {
            <div class={if link.embedded { "watch embedded" } else { "watch" }}>
                { self.heading() }
                { stage }
                if !link.embedded {
                    <section class="card watch-progress" aria-label="Progress of the run">
                        { self.status() }
                        { self.figures() }
                        if let Some(chart) = &chart { { self.convergence(ctx, chart) } }
                    </section>
                    <section class="card watch-form" aria-label="Settings">
                        <SettingsForm draft={link.draft.clone()} on_change={&self.on_edit} locked={link.assignment.locks.clone()} />
                    </section>
                    <Inside settings={Rc::clone(settings)} frame={Rc::clone(&self.inside.0)} is_stepped={settings.is_watchable()} is_brief={!self.is_legible()}
                        numbering={self.appearance.numbering} on_inspect={&self.on_inspect}
                        inspected={self.inspected.as_ref().map(|member| member.individual.id)} />
                }
            </div>
        }
    }

    /// The teacher's title and task, and what was wrong with the link.
    fn heading(&self) -> Html {
        let (title, task) = (&self.link.assignment.title, &self.link.assignment.task);
        let is_bare = title.is_empty() && task.is_empty() && self.complaints.is_empty();
        html! {
            <div class={if is_bare { "visually-hidden" } else { "watch-heading stack" }}>
                if title.is_empty() { <h1 class="visually-hidden">{ "Run" }</h1> } else { <h1>{ title }</h1> }
                if !task.is_empty() { <p class="watch-task">{ task }</p> }
                if !self.complaints.is_empty() {
                    <div class="alert warning" role="alert">
                        <strong>
                            { "Part of this link could not be used. " }
                            { if self.is_invalid { "Mend it in the form." } else { "Defaults stand in for it." } }
                        </strong>
                        for problem in self.complaints.iter().take(8) { <p>{ problem.to_string() }</p> }
                    </div>
                }
            </div>
        }
    }

    fn layout_of(&self, board: &Board) -> Rc<Layout> {
        Rc::new(Layout {
            blocked: self.player.settings.puzzle.blocked().to_vec(),
            ..board.into()
        })
    }

    fn board(&self, layout: &Layout) -> Html {
        let (frame, puzzle) = (&self.player.frame, &self.player.settings.puzzle);
        if frame.board.n() == 0 {
            return self.huge_board();
        }
        let mut scene = Scene {
            layout: layout.clone(),
            pins: puzzle.pins().to_vec(),
            marks: Vec::new(),
        };
        if self.shown.overlay {
            scene.marks =
                overlay::marks(frame, puzzle, self.appearance.numbering, self.is_legible());
        }
        html! {
            <div class="watch-board">
                <BoardCanvas scene={Rc::new(scene)} glide={self.is_legible()} />
                if let Some(member) = &self.inspected {
                    <p class="badge">
                        { format!("Individual #{}: {}", member.individual.id, counted(member.individual.conflicts.into(), "conflict")) }
                    </p>
                }
            </div>
        }
    }

    fn huge_board(&self) -> Html {
        if let Some(rows) = &self.player.huge_board {
            return html! { <div class="watch-board"><DensityView rows={rows.clone()} /></div> };
        }
        let queens = counted(self.player.settings.n() as u64, "queen");
        html! { <div class="watch-board watch-blank muted">{ format!("The {queens} will appear here.") }</div> }
    }
}
