//! The board on which a local search stands, with its counters and the best board so far.

use serde::{Deserialize, Serialize};

use super::{Move, Operator};
use crate::algorithms::notes::Change;
use crate::algorithms::{Context, Note, Reading};
use crate::board::{Attacks, Board, EMPTY, Puzzle, Row, Square};

/// A full board on which a move is scored in O(1).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    board: Board,
    attacks: Attacks,
    free_columns: Box<[usize]>,
    /// The rows to deal out at a restart, if boards are to be permutations.
    deck: Option<Vec<Row>>,
    best: Board,
    best_conflicts: u64,
    restarts: u64,
}

impl Position {
    /// Starts from `start`, or else the pins, with random rows in the empty columns.
    ///
    /// Swaps cannot change which rows are used, so for them the random rows are all different.
    pub fn new(puzzle: &Puzzle, start: Option<&Board>, moves: Operator, cx: &mut Context) -> Self {
        let mut board = start.cloned().unwrap_or_else(|| puzzle.pinned_board());
        let mut unused = if moves == Operator::Swap {
            board.unused_rows()
        } else {
            Vec::new()
        };
        let empty = board.0.iter_mut().filter(|row| **row == EMPTY);
        for (dealt, row) in empty.enumerate() {
            *row = match moves {
                Operator::Swap => cx.deal(&mut unused, dealt),
                Operator::AnyRow | Operator::OneStep => cx.below(puzzle.n()) as Row,
            };
        }
        cx.evaluations += 1;
        let attacks = Attacks::of(&board.0);
        Self {
            best: board.clone(),
            best_conflicts: attacks.conflicts(),
            board,
            attacks,
            free_columns: puzzle.free_columns().into(),
            deck: (moves == Operator::Swap).then(|| puzzle.free_rows()),
            restarts: 0,
        }
    }

    /// Gives every queen that is not pinned a random row again.
    pub fn restart(&mut self, cx: &mut Context) {
        for (dealt, &column) in self.free_columns.iter().enumerate() {
            let row = match &mut self.deck {
                Some(deck) => cx.deal(deck, dealt),
                None => cx.below(self.board.n()) as Row,
            };
            self.attacks.shift(column, self.board.0[column], row);
            self.board.0[column] = row;
        }
        self.count_restart(cx);
    }

    /// Starts again from a board that the algorithm has dealt itself.
    pub fn restart_at(&mut self, board: Board, cx: &mut Context) {
        self.attacks = Attacks::of(&board.0);
        self.board = board;
        self.count_restart(cx);
    }

    fn count_restart(&mut self, cx: &mut Context) {
        cx.evaluations += 1;
        self.restarts += 1;
        self.remember_if_best();
        cx.note(|| Note::Restarted {
            conflicts: self.conflicts(),
        });
    }

    /// The conflicts there would be after a move. This is one evaluation.
    #[inline(always)]
    pub fn score(&self, candidate: Move, cx: &mut Context) -> u64 {
        cx.evaluations += 1;
        match candidate {
            Move::Shift(column, row) => self.attacks.after_move(column, self.row(column), row),
            Move::Swap(a, b) => self.attacks.after_trade((a, self.row(a)), (b, self.row(b))),
        }
    }

    /// Makes the move if it is `kept`, and either way notes what it would lead to.
    #[inline(always)]
    pub fn settle(&mut self, candidate: Move, after: u64, kept: bool, cx: &mut Context) {
        cx.note(|| Note::Tried {
            change: self.change(candidate),
            before: self.conflicts(),
            after,
            kept,
        });
        if kept {
            self.make(candidate);
        }
    }

    pub(super) fn make(&mut self, chosen: Move) {
        match chosen {
            Move::Shift(column, row) => {
                self.attacks.shift(column, self.row(column), row);
                self.board.0[column] = row;
            }
            Move::Swap(a, b) => {
                self.attacks.trade_rows((a, self.row(a)), (b, self.row(b)));
                self.board.0.swap(a, b);
            }
        }
        self.remember_if_best();
    }

    fn remember_if_best(&mut self) {
        if self.conflicts() < self.best_conflicts {
            self.best_conflicts = self.conflicts();
            self.best.0.copy_from_slice(&self.board.0);
        }
    }

    fn change(&self, candidate: Move) -> Change {
        let queen = |column| Square::new(column as u32, self.row(column));
        match candidate {
            Move::Shift(column, row) => Change::Shift(queen(column), row),
            Move::Swap(a, b) => Change::Swap(queen(a), queen(b)),
        }
    }

    /// Whether the move would give another board.
    pub fn is_changed_by(&self, candidate: Move) -> bool {
        match candidate {
            Move::Shift(column, row) => self.row(column) != row,
            Move::Swap(a, b) => self.row(a) != self.row(b),
        }
    }

    #[inline(always)]
    pub fn is_attacked(&self, column: usize) -> bool {
        self.attacks.against(column, self.row(column)) > 0
    }

    #[inline(always)]
    pub fn row(&self, column: usize) -> Row {
        self.board.0.as_slice()[column]
    }

    pub fn n(&self) -> usize {
        self.board.n()
    }

    pub fn free_columns(&self) -> &[usize] {
        &self.free_columns
    }

    pub fn conflicts(&self) -> u64 {
        self.attacks.conflicts()
    }

    pub fn restarts(&self) -> u64 {
        self.restarts
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn best_conflicts(&self) -> u64 {
        self.best_conflicts
    }

    pub fn best(&self) -> &Board {
        if self.conflicts() == self.best_conflicts {
            &self.board
        } else {
            &self.best
        }
    }

    pub fn reading(&self) -> Reading {
        Reading {
            values: [self.best_conflicts as f64, self.conflicts() as f64, 0.0],
            restarts: self.restarts,
        }
    }
}
