//! A partial board that knows its safe squares, and can count them for each empty column.

use serde::{Deserialize, Serialize};

use crate::board::{Attacks, Board, EMPTY, Puzzle, Row, Square};

/// Queens that do not attack each other, and the columns still to fill.
#[derive(Clone, Serialize, Deserialize)]
pub struct Options {
    pub puzzle: Puzzle,
    pub board: Board,
    attacks: Attacks,
    /// The columns not yet taken up, from right to left, so that the leftmost is the cheapest to take.
    open: Vec<usize>,
    /// The number of safe squares in each open column, if they are being counted.
    counts: Option<Vec<u32>>,
}

/// What placing a queen did to the open columns.
#[derive(Default)]
pub struct Strike {
    pub tested: u64,
    pub struck: u32,
}

impl Options {
    pub fn new(puzzle: &Puzzle, counted: bool) -> Self {
        let board = puzzle.pinned_board();
        let mut options = Self {
            puzzle: puzzle.clone(),
            attacks: Attacks::of(&board.0),
            board,
            open: puzzle.free_columns().into_iter().rev().collect(),
            counts: None,
        };
        if counted {
            options.counts = Some(
                (0..puzzle.n())
                    .map(|column| options.recount(column))
                    .collect(),
            );
        }
        options
    }

    pub fn is_counted(&self) -> bool {
        self.counts.is_some()
    }

    #[inline(always)]
    pub fn is_safe(&self, column: usize, row: Row) -> bool {
        self.attacks.on(column, row) == 0
            && !self.puzzle.is_blocked(Square::new(column as u32, row))
    }

    /// The safe squares of a column, by testing each.
    pub fn recount(&self, column: usize) -> u32 {
        (0..self.board.n() as Row)
            .filter(|&row| self.is_safe(column, row))
            .count() as u32
    }

    /// The open columns, from left to right.
    pub fn open(&self) -> impl Iterator<Item = usize> + '_ {
        self.open.iter().rev().copied()
    }

    /// The leftmost open column among those with the fewest safe squares, and how many it has.
    pub fn tightest(&self) -> Option<(usize, u32)> {
        let counts = self.counts.as_ref()?;
        self.open()
            .map(|column| (column, counts[column]))
            .min_by_key(|&(_, count)| count)
    }

    /// Takes a column up, to try its rows.
    pub fn close(&mut self, column: usize) {
        self.open
            .remove(self.open.partition_point(|&other| other > column));
    }

    /// Gives a column back, when all its rows have been tried.
    pub fn reopen(&mut self, column: usize) {
        self.open
            .insert(self.open.partition_point(|&other| other > column), column);
    }

    pub fn place(&mut self, column: usize, row: Row) -> Strike {
        let strike = self.adjust_counts(column, row, -1);
        self.attacks.place(column, row);
        self.board.0[column] = row;
        strike
    }

    /// Takes back the queen placed last, if she is in this column, and says where she stood.
    pub fn lift(&mut self, column: usize) -> Option<Square> {
        let row = std::mem::replace(&mut self.board.0[column], EMPTY);
        if row == EMPTY {
            return None;
        }
        self.attacks.lift(column, row);
        self.adjust_counts(column, row, 1);
        Some(Square::new(column as u32, row))
    }

    /// A queen attacks at most three squares of each other column. With her off the board,
    /// those that are safe are the ones that she alone rules out.
    fn adjust_counts(&mut self, column: usize, row: Row, change: i32) -> Strike {
        let mut strike = Strike::default();
        let Some(mut counts) = self.counts.take() else {
            return strike;
        };
        for &other in &self.open {
            let distance = other.abs_diff(column) as Row;
            for hit in [row.wrapping_sub(distance), row, row + distance] {
                if (hit as usize) < self.board.n() {
                    strike.tested += 1;
                    if self.is_safe(other, hit) {
                        strike.struck += 1;
                        counts[other] = counts[other].wrapping_add_signed(change);
                    }
                }
            }
        }
        self.counts = Some(counts);
        strike
    }
}
