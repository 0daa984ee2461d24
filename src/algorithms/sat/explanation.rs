//! What the page shows of the SAT solver, whose steps are too long to watch.

use batsat::SolverInterface;

use super::Sat;
use crate::algorithms::{ChartPoint, Cue, Explained, Pseudocode, Tally};

#[rustfmt::skip]
pub fn pseudocode() -> Pseudocode {
    Pseudocode::default()
        .line(Cue::START,   "make a variable for each square that is still free")
        .line(Cue::START,   "add clauses: a queen in every row and column, and at most one on any line")
        .line(Cue::SOLVED,  "until every variable has a value:")
        .line(Cue::NONE,    "  place a queen, and draw all that follows from the clauses")
        .line(Cue::NONE,    "  if a clause is broken:")
        .line(Cue::GIVE_UP, "    if that rests on no choice at all: stop, no solution")
        .line(Cue::NONE,    "    learn why, as a new clause, and jump back")
}

impl Explained for Sat {
    fn chart_point(&self) -> ChartPoint {
        ChartPoint::default()
    }

    fn tallies(&self) -> Vec<Tally> {
        let clauses = self.formula.as_ref().map_or(0, |formula| formula.clauses);
        vec![
            Tally::new("variables", "Variables", self.solver.num_vars().into()),
            Tally::new("clauses", "Clauses", clauses),
            Tally::new("decisions", "Choices made", self.solver.num_decisions()),
            Tally::new("learnt", "Clauses learnt", self.solver.cb().learnt),
        ]
    }
}
