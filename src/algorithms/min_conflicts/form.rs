//! The entry of min-conflicts in the menu, and its settings.

use super::{MinConflicts, explanation, greedy};
use crate::algorithms::local_search::{self, Current, Neighbourhood};
use crate::algorithms::{
    Algorithm, Config, Context, Explained, Family, Pseudocode, Rules, step_limit,
};
use crate::board::{Board, Puzzle};
use crate::formats::parameters::{Form, choices};

pub const ALGORITHM: Algorithm = Algorithm {
    id: "min-conflicts",
    name: "Min-conflicts",
    family: Family::Local,
    idea: "Picks an attacked queen and moves her to the row where she is attacked least.",
    source: "Minton, Johnston, Philips and Laird, Minimizing Conflicts, 1992",
    can: local_search::CAPABILITIES,
    chart: local_search::CHART,
    max_n: 10_000,
    max_watched_n: 10_000,
    step_name: "step",
    max_steps: |form, _| step_limit(form, Some(50_000)),
    configure,
};

choices! {
    /// How the empty columns of the first board are filled.
    enum Initial {
        Greedy = "greedy", "Greedy", "Column by column, each queen where she is attacked least.";
        Random = "random", "Random", "Each queen on a random row.";
    }
}

struct MinConflictsConfig {
    initial: Initial,
}

fn configure(form: &mut Form, _: &Puzzle) -> Box<dyn Config> {
    Box::new(MinConflictsConfig {
        initial: form.field("initial", "First board").choice(Initial::Greedy),
    })
}

impl Config for MinConflictsConfig {
    fn start(
        &self,
        puzzle: &Puzzle,
        start: Option<&Board>,
        cx: &mut Context,
    ) -> Box<dyn Explained> {
        let mut board = start.cloned().unwrap_or_else(|| puzzle.pinned_board());
        if self.initial == Initial::Greedy {
            greedy::fill(&mut board, cx);
        }
        Box::new(MinConflicts {
            current: Current::new(puzzle, Some(&board), Neighbourhood::AnyRow, cx),
            attacked: Vec::new(),
        })
    }

    fn rules(&self) -> Option<Rules> {
        Some(Rules::MinConflicts)
    }

    fn pseudocode(&self) -> Pseudocode {
        explanation::pseudocode()
    }
}
