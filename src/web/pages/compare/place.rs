//! The reader's place in the results, which is kept with them while another page is open.

use gloo::utils::window;
use yew::prelude::*;

use super::session::{ResultsHandle, use_session};
use crate::lab::experiment::figures::Statistic;
use crate::lab::experiment::{Measure, Subset};
use crate::web::browser::take_turns;
use crate::web::hooks::{Page, use_event, use_task_with};

/// For each sweep, 0 for all its values, or 1 plus the index of one.
pub type SweepPoint = [usize; 2];

/// What the reader has chosen to look at.
#[derive(Default)]
pub struct Viewpoint {
    pub plots: PlotOptions,
    pub all_rows: bool,
    pub subset: Subset,
    /// The contestant in the heat map of two sweeps.
    pub contestant: usize,
    pub point: Option<SweepPoint>,
    /// The two that are tested, as places among the cells shown.
    pub tested: Option<[usize; 2]>,
    /// The cell whose runs are listed.
    pub listed: Option<usize>,
    pub from_seed: String,
    pub only_unsolved: bool,
    scroll: f64,
}

/// The choices that suit any results. A number is a place in a plot's menu.
#[expect(clippy::struct_excessive_bools, reason = "each is a plot's own")]
#[derive(Clone, Copy)]
pub struct PlotOptions {
    pub statistic: Statistic,
    pub sweep_log: [bool; 2],
    pub time: usize,
    pub average: usize,
    pub convergence_log: bool,
    pub population_log: bool,
    pub solved_log: bool,
    pub measure: Measure,
    pub boxes_log: bool,
}

impl Default for PlotOptions {
    fn default() -> Self {
        Self {
            statistic: Statistic::Mean(Measure::default()),
            sweep_log: [false; 2],
            time: 0,
            average: 0,
            convergence_log: true,
            population_log: false,
            solved_log: true,
            measure: Measure::default(),
            boxes_log: true,
        }
    }
}

impl Viewpoint {
    pub fn for_other_results(&self) -> Self {
        Self {
            plots: self.plots,
            ..Self::default()
        }
    }
}

type ViewpointPart<T> = fn(&mut Viewpoint) -> &mut T;

/// One of the reader's choices, and its setter, which renders this component alone.
#[hook]
pub fn use_choice<T: Clone + 'static>(
    results: &ResultsHandle,
    part: ViewpointPart<T>,
) -> (T, Callback<T>) {
    let (viewpoint, render) = (results.viewpoint(), use_force_update());
    let chosen = part(&mut viewpoint.borrow_mut()).clone();
    let choose = move |choice| {
        *part(&mut viewpoint.borrow_mut()) = choice;
        render.force_update();
    };
    (chosen, choose.into())
}

/// Follows the scrolling of the page. If it opens on the set-up of the results, it opens where it was left.
#[hook]
pub fn use_kept_place(is_current: bool) {
    let viewpoint = ResultsHandle::of(&use_session()).map(|results| results.viewpoint());
    let left_at = *use_memo((), |()| {
        let mut viewpoint = viewpoint.as_ref()?.borrow_mut();
        viewpoint.listed.take_if(|_| !is_current);
        is_current.then_some(viewpoint.scroll)
    });
    use_task_with((), async move |()| {
        if let Some(scroll) = left_at {
            // The charts first have to find their sizes.
            take_turns().await;
            window().scroll_to_with_x_and_y(0.0, scroll);
        }
    });
    use_event(window(), &["scroll", "click"], move |_: Event| {
        // On Back and Forward the browser scrolls for the next page while this one is still there.
        let is_open = window()
            .location()
            .hash()
            .is_ok_and(|hash| hash.starts_with(&Page::Compare.link("")));
        if let Some(viewpoint) = viewpoint.as_ref().filter(|_| is_open) {
            viewpoint.borrow_mut().scroll = window().scroll_y().unwrap_or_default();
        }
    });
}
