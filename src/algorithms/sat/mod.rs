//! The puzzle as a logical formula, handed to the SAT solver batsat.

mod encoding;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::{
    Algorithm, Config, Context, Cue, Ending, Family, Pseudocode, Reading, Solver, Step, Tally,
};
use crate::board::{Board, Puzzle};
use encoding::Formula;

pub const ALGORITHM: Algorithm = Algorithm {
    id: "sat",
    name: "SAT solver",
    family: Family::Logic,
    idea: "Writes the rules as clauses for a general solver, which learns a new clause from every dead end.",
    source: "Gent, Jefferson and Nightingale, Complexity of n-Queens Completion, JAIR 2017",
    max_n: 200,
    max_watched_n: 0,
    step_name: "round",
    max_steps: |_| None,
    configure: |_, _| Box::new(Clauses),
};

/// How many dead ends the first round may meet. Each later round gets twice as many, up to the most.
///
/// A round starts from an empty board and keeps what was learnt. Short rounds free an easy puzzle
/// from an unlucky start, and long ones suit a proof, which a fresh start only interrupts.
const FIRST_ROUND: u64 = 250;
const LONGEST_ROUND: u64 = 64_000;

struct Clauses;

impl Config for Clauses {
    fn start(&self, puzzle: &Puzzle, cx: &mut Context) -> Box<dyn Solver> {
        Box::new(Sat::new(puzzle, cx))
    }

    fn pseudocode(&self) -> Pseudocode {
        Pseudocode::default()
            .line(
                Cue::Start,
                "make a variable for each square that is still free",
            )
            .line(
                Cue::Start,
                "add clauses: a queen in every row and every column,",
            )
            .line(
                Cue::Start,
                "  and at most one on any row, column or diagonal",
            )
            .line(Cue::None, "repeat:")
            .line(
                Cue::None,
                "  place a queen, and draw all that follows from the clauses",
            )
            .line(Cue::Solved, "  if every variable has a value: stop, solved")
            .line(
                Cue::None,
                "  if a clause is broken: learn why, as a new clause, and jump back",
            )
            .line(
                Cue::GiveUp,
                "  if that rests on no choice at all: there is no solution",
            )
    }
}

/// A solution, or `None` once it is proved that there is none.
pub fn complete(puzzle: &Puzzle) -> Option<Board> {
    let mut cx = Context::new(0);
    let mut sat = Sat::new(puzzle, &mut cx);
    while sat.step(&mut cx) == Step::Taken && !sat.solved {}
    sat.solved.then_some(sat.board)
}

/// Counts the clauses learnt, one for each dead end, and ends the round.
#[derive(Default)]
struct Budget {
    learnt: u64,
    until: u64,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.learnt += u64::from(kind == ClauseKind::Learnt);
    }

    fn stop(&self) -> bool {
        self.learnt >= self.until
    }
}

struct Sat {
    puzzle: Puzzle,
    solver: batsat::Solver<Budget>,
    /// Made by the first step, so that starting a run costs nothing.
    formula: Option<Formula>,
    round: u64,
    board: Board,
    solved: bool,
}

impl Sat {
    fn new(puzzle: &Puzzle, cx: &mut Context) -> Self {
        let options = SolverOpts {
            // The seed shuffles the first choices.
            rnd_init_act: true,
            random_seed: (1 + cx.below(1 << 30)) as f64,
            // The rounds are the only restarts.
            restart_first: i32::MAX,
            // A long memory for which squares matter, and few learnt clauses to drag along.
            var_decay: 0.97,
            learntsize_factor: 0.3,
            learntsize_inc: 1.01,
            min_learnts_lim: 100,
            ..SolverOpts::default()
        };
        Self {
            puzzle: puzzle.clone(),
            solver: batsat::Solver::new(options, Budget::default()),
            formula: None,
            round: FIRST_ROUND,
            board: puzzle.pinned_board(),
            solved: false,
        }
    }
}

impl Solver for Sat {
    fn step(&mut self, _: &mut Context) -> Step {
        let formula = self
            .formula
            .get_or_insert_with(|| Formula::write(&self.puzzle, &mut self.solver));
        let budget = self.solver.cb_mut();
        budget.until = budget.learnt + self.round;
        self.round = (2 * self.round).min(LONGEST_ROUND);

        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::FALSE {
            return Step::Last(Ending::Exhausted);
        }
        if answer == lbool::TRUE {
            for &(square, has_queen) in &formula.squares {
                if self.solver.value_lit(has_queen) == lbool::TRUE {
                    self.board.0[square.column as usize] = square.row;
                }
            }
            self.solved = true;
        }
        Step::Taken
    }

    fn is_solved(&self) -> bool {
        self.solved
    }

    fn board(&self) -> Board {
        self.board.clone()
    }

    fn best_conflicts(&self) -> u64 {
        self.board.conflicts()
    }

    fn into_best(self: Box<Self>) -> Board {
        self.board
    }

    fn reading(&self) -> Reading {
        Reading::default()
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

#[cfg(test)]
mod tests;
