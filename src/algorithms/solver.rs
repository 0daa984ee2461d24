//! What every algorithm provides: its settings, and a state that can be stepped and looked at.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Context, Ending, Picture, Pseudocode};
use crate::board::{Board, Puzzle};

/// An algorithm's checked settings.
pub trait Config {
    /// The state before the first step.
    fn start(&self, puzzle: &Puzzle, cx: &mut Context) -> Box<dyn Solver>;

    /// The algorithm as these settings shape it.
    fn pseudocode(&self) -> Pseudocode;

    /// The name of what [`Solver::gauge`] measures.
    fn gauge(&self) -> Option<&'static str> {
        None
    }

    /// What a student should know about these settings in particular.
    fn remark(&self) -> Option<&'static str> {
        None
    }
}

/// An algorithm part of the way through a run. It knows nothing of time, frames or budgets.
pub trait Solver: Steps {
    /// Does one iteration. The run calls it only while the puzzle is unsolved.
    fn step(&mut self, cx: &mut Context) -> Step
    where
        Self: Sized;

    /// Takes up to `most` steps faster than `step` would, with the same result, and says how many.
    /// Each is one evaluation, and none of them ends the run, unless the last finds a solution.
    fn stride(&mut self, _most: u64, _cx: &mut Context) -> u64 {
        0
    }

    /// Called once the run has ended, for a score that would cost too much to keep up all along.
    fn wind_up(&mut self) {}

    fn is_solved(&self) -> bool;

    /// The board to show now.
    fn board(&self) -> Board;

    /// The best board found: the present one, unless an earlier one was better.
    fn best(&self) -> Board {
        self.board()
    }

    fn best_conflicts(&self) -> u64;

    /// The same as [`Self::best`], for a solver whose board is too large to copy.
    fn into_best(self: Box<Self>) -> Board {
        self.best()
    }

    /// This step's point on the chart.
    fn reading(&self) -> Reading;

    /// One more quantity for the chart. It is sampled, not read at every step, so it may cost more.
    fn gauge(&self) -> Option<f64> {
        None
    }

    /// How many queens are pinned or settled, for an algorithm that settles them from left to right.
    fn settled(&self) -> Option<u64> {
        None
    }

    /// The algorithm's own counts.
    fn tallies(&self) -> Vec<Tally> {
        Vec::new()
    }

    /// The state behind the board, cut down to what a page can show.
    fn picture(&self) -> Picture {
        Picture::None
    }

    /// The state as something to save and restore, unless it is too large or cannot be copied.
    fn checkpoint(&mut self) -> Option<&mut dyn Checkpoint> {
        None
    }
}

/// Calls [`Solver::step`] over and over. Each solver gets its own copy of this loop with the step
/// inside it, since in a browser two calls through `dyn` cost as much as a short step does.
pub trait Steps {
    /// Takes from 1 to `most` steps, and stops early at an ending, a solution or `budget` evaluations.
    /// Gives how many it tried, and how the last went.
    fn steps(&mut self, most: u64, budget: u64, cx: &mut Context) -> (u64, Step);
}

impl<T: Solver> Steps for T {
    fn steps(&mut self, most: u64, budget: u64, cx: &mut Context) -> (u64, Step) {
        let mut tried = 0;
        loop {
            let step = self.step(cx);
            tried += 1;
            if !matches!(step, Step::Taken)
                || tried == most
                || cx.evaluations >= budget
                || self.is_solved()
            {
                return (tried, step);
            }
        }
    }
}

/// How a call of [`Solver::step`] went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Taken,
    /// The step was taken, and there will be no other.
    Last(Ending),
    /// The algorithm looked for a step and found none to take.
    Impossible(Ending),
}

/// The values that the chart follows. [`super::Family::series`] names them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub values: [f64; 3],
    /// Restarts so far. The chart marks each step at which this grows.
    pub restarts: u64,
}

/// A count that only some algorithms keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Its name in scripts, such as `restarts`.
    pub key: String,
    /// Its name on the page.
    pub label: String,
    /// The count.
    pub count: u64,
}

impl Tally {
    pub(crate) fn new(key: &str, label: &str, count: u64) -> Self {
        Self {
            key: key.to_owned(),
            label: label.to_owned(),
            count,
        }
    }

    pub(crate) fn restarts(count: u64) -> Self {
        Self::new("restarts", "Restarts", count)
    }

    pub(crate) fn configurations(count: u64) -> Self {
        Self::new("configurations", "Configurations tested", count)
    }
}

/// A state that can be kept as bytes, whose size is then known and which a worker can send.
pub trait Checkpoint {
    fn save(&self) -> Option<Vec<u8>>;

    fn restore(&mut self, saved: &[u8]) -> Option<()>;
}

impl<T: Serialize + DeserializeOwned> Checkpoint for T {
    fn save(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(self).ok()
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        *self = postcard::from_bytes(saved).ok()?;
        Some(())
    }
}
