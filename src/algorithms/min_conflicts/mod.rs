//! Min-conflicts: move an attacked queen to the row where she is attacked least.
//!
//! Minton, Johnston, Philips and Laird, *Minimizing Conflicts*, 1992. From a greedy first board, the
//! steps that it takes hardly grow with n:
//!
//! ```
//! # use queens_lab::{Run, Settings, Stop};
//! let outcome = Run::new(&Settings::from_query("algorithm=min-conflicts&n=1000").unwrap()).finish();
//! assert!(outcome.stop == Stop::Solved && outcome.steps < 300);
//! ```

mod explanation;
mod form;
mod greedy;

use serde::{Deserialize, Serialize};

use super::local_search::{Current, LocalSearch, Lowest, Move};
use super::{Context, Step};
use crate::board::Row;
use explanation::PickedAttacked;
pub use form::ALGORITHM;

#[derive(Serialize, Deserialize)]
struct MinConflicts {
    current: Current,
    /// Room for the list of attacked columns.
    #[serde(skip)]
    attacked: Vec<usize>,
}

impl LocalSearch for MinConflicts {
    fn step(&mut self, cx: &mut Context) -> Step {
        let column = self.pick_attacked_column(cx);
        let mut lowest = Lowest::of_all();
        for row in 0..self.current.n() as Row {
            let next = self.current.score(Move::Shift(column, row), cx);
            lowest.offer(next, next.conflicts, &mut cx.random);
        }
        let best = lowest.into_chosen(cx).expect("a column has a row");
        self.current.move_to(best, cx);
        Step::Taken
    }

    fn current(&self) -> &Current {
        &self.current
    }
}

impl MinConflicts {
    /// Pins never attack each other, so an unsolved board has an attacked queen that may move.
    fn pick_attacked_column(&mut self, cx: &mut Context) -> usize {
        let free = self.current.free_columns().iter();
        self.attacked.clear();
        self.attacked
            .extend(free.filter(|&&column| self.current.is_attacked(column)));
        let among = self.attacked.len();
        let column = self.attacked[cx.random.below(among)];
        cx.note(|| PickedAttacked { column, among });
        column
    }
}
