//! Counters of the queens on each row and diagonal, which make a move cost O(1) to score.

use serde::{Deserialize, Serialize};

use super::{EMPTY, Row};

/// How many queens stand on each line of a board. Columns are not counted: each holds one queen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attacks {
    n: usize,
    /// The n rows, then 2n rising diagonals, then 2n falling ones.
    lines: Vec<u32>,
    conflicts: u64,
}

impl Attacks {
    /// The counters of an empty board.
    pub fn new(n: usize) -> Self {
        Self {
            n,
            lines: vec![0; 5 * n],
            conflicts: 0,
        }
    }

    /// The counters of a list of rows.
    pub fn of(rows: &[Row]) -> Self {
        let mut attacks = Self::new(rows.len());
        for (column, &row) in rows.iter().enumerate() {
            if row != EMPTY {
                attacks.place(column, row);
            }
        }
        attacks
    }

    /// The number of attacking pairs.
    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// The queens on this square's row and diagonals. One on the square itself counts three times.
    #[inline]
    pub fn on(&self, column: usize, row: Row) -> u32 {
        let [across, rising, falling] = self.lines_through(column, row);
        self.lines[across] + self.lines[rising] + self.lines[falling]
    }

    /// The queens that attack the queen standing on this square.
    #[inline]
    pub fn against(&self, column: usize, row: Row) -> u32 {
        self.on(column, row) - 3
    }

    /// Puts a queen down. She makes a pair with every queen already on her lines.
    #[inline]
    pub fn place(&mut self, column: usize, row: Row) {
        for line in self.lines_through(column, row) {
            self.conflicts += u64::from(self.lines[line]);
            self.lines[line] += 1;
        }
    }

    /// Takes away a queen that was placed.
    #[inline]
    pub fn lift(&mut self, column: usize, row: Row) {
        for line in self.lines_through(column, row) {
            self.lines[line] -= 1;
            self.conflicts -= u64::from(self.lines[line]);
        }
    }

    /// The conflicts there would be with this column's queen moved from one row to another.
    #[inline]
    pub fn after_move(&self, column: usize, from: Row, to: Row) -> u64 {
        if from == to {
            return self.conflicts;
        }
        self.conflicts - u64::from(self.against(column, from)) + u64::from(self.on(column, to))
    }

    #[inline]
    fn lines_through(&self, column: usize, row: Row) -> [usize; 3] {
        let row = row as usize;
        [row, self.n + column + row, 4 * self.n + column - row]
    }
}
