//! The search itself, one probe at a time. `kernel.rs` takes the very same steps in batches.

use std::collections::TryReserveError;

use serde::{Deserialize, Serialize};

use super::diagonals::Diagonals;
use super::kernel::shuffle;
use crate::algorithms::Context;
use crate::board::{Board, EMPTY, Puzzle, Row, Square};

/// Sosič and Gu's bound on the swaps tried for one queen. A few dozen are usually enough.
const MOST_SWAPS: usize = 7000;

/// A permutation whose first queens are settled: they attack neither each other nor a pin.
#[derive(Serialize, Deserialize)]
pub struct Search {
    /// A row for each column without a pin, from left to right. An index into it is a *place*.
    pub(super) rows: Vec<Row>,
    pins: Vec<Square>,
    /// For each pin, how many places lie to its left.
    places_before_pin: Vec<u32>,
    /// Those of the pins and of the settled queens.
    pub(super) diagonals: Diagonals,
    /// How many queens are settled, and so the place of the next one.
    pub(super) settled: usize,
    /// The place whose row is offered next. It goes round and round the unsettled places.
    pub(super) on_offer: usize,
    /// The probes that have failed to settle the next queen.
    pub(super) fails: usize,
}

/// One attempt to settle the queen of `column`, by swapping her row with that of `other`.
#[derive(Clone, Copy)]
pub struct Probe {
    pub column: usize,
    pub other: usize,
    pub succeeded: bool,
}

impl Search {
    /// A shuffled permutation, unless the device cannot give 4.5 bytes for each queen.
    pub fn new(puzzle: &Puzzle, cx: &mut Context) -> Result<Self, TryReserveError> {
        let pins = puzzle.pins().to_vec();
        let mut rows = Vec::new();
        rows.try_reserve_exact(puzzle.n())?;
        let mut diagonals = Diagonals::new(puzzle.n())?;
        rows.extend(0..puzzle.n() as Row);
        for pin in &pins {
            diagonals.claim(pin.column as usize, pin.row);
            rows[pin.row as usize] = EMPTY;
        }
        if !pins.is_empty() {
            rows.retain(|&row| row != EMPTY);
        }
        shuffle(&mut rows, cx);
        let places_before = |(earlier_pins, pin): (u32, &Square)| pin.column - earlier_pins;
        Ok(Self {
            rows,
            places_before_pin: (0..).zip(&pins).map(places_before).collect(),
            pins,
            diagonals,
            settled: 0,
            on_offer: 0,
            fails: 0,
        })
    }

    /// Tries once to settle the next queen. There must be one, and no dead end.
    pub fn probe(&mut self, cx: &mut Context) -> Probe {
        let place = self.settled;
        let (other, succeeded) = if self.has_rows_to_offer() {
            let other = self.next_on_offer();
            let safe = self.diagonals.claim(self.column(place), self.rows[other]);
            (other, safe)
        } else {
            let other = cx.below(self.settled);
            (other, self.claim_exchanged(place, other))
        };
        if succeeded {
            self.rows.swap(place, other);
            (self.settled, self.fails) = (place + 1, 0);
        } else {
            self.fails += 1;
        }
        Probe {
            column: self.column(place),
            other: self.column(other),
            succeeded,
        }
    }

    fn next_on_offer(&mut self) -> usize {
        if !(self.settled..self.rows.len()).contains(&self.on_offer) {
            self.on_offer = self.settled;
        }
        self.on_offer += 1;
        self.on_offer - 1
    }

    /// Claims the squares that the next queen and a settled one would have with their rows
    /// exchanged. If either is attacked, it leaves the diagonals as they were.
    fn claim_exchanged(&mut self, place: usize, other: usize) -> bool {
        let (column, row) = (self.column(place), self.rows[place]);
        let (other_column, other_row) = (self.column(other), self.rows[other]);
        self.diagonals.release(other_column, other_row);
        if self.diagonals.claim(column, other_row) {
            if self.diagonals.claim(other_column, row) {
                return true;
            }
            self.diagonals.release(column, other_row);
        }
        self.diagonals.claim(other_column, other_row);
        false
    }

    /// Whether the next queen has yet to be offered every unsettled row.
    pub fn has_rows_to_offer(&self) -> bool {
        self.fails < self.unsettled()
    }

    /// Whether the next queen has had all her offers and all her swaps.
    pub fn is_at_dead_end(&self) -> bool {
        self.fails >= self.unsettled() + MOST_SWAPS.min(2 * self.settled)
    }

    /// Unsettles every queen and shuffles again.
    pub fn restart(&mut self, cx: &mut Context) {
        for place in 0..self.settled {
            self.diagonals.release(self.column(place), self.rows[place]);
        }
        shuffle(&mut self.rows, cx);
        (self.settled, self.on_offer, self.fails) = (0, 0, 0);
    }

    pub fn unsettled(&self) -> usize {
        self.rows.len() - self.settled
    }

    /// The queens known to be safe from each other, with the pins.
    pub fn safe_queens(&self) -> usize {
        self.settled + self.pins.len()
    }

    pub(super) fn column(&self, place: usize) -> usize {
        let is_left = |&places_before: &u32| places_before as usize <= place;
        place + self.places_before_pin.partition_point(is_left)
    }

    /// A copy of the whole board.
    pub fn board(&self) -> Board {
        with_pins(self.rows.clone(), &self.pins)
    }

    /// The whole board, made in the search's own memory.
    pub fn into_board(self) -> Board {
        with_pins(self.rows, &self.pins)
    }
}

/// Spreads the rows out to make room for the pins, from the right, so that each moves once.
fn with_pins(mut rows: Vec<Row>, pins: &[Square]) -> Board {
    let mut end = rows.len();
    rows.resize(end + pins.len(), EMPTY);
    for (earlier_pins, pin) in pins.iter().enumerate().rev() {
        let column = pin.column as usize;
        let start = column - earlier_pins;
        rows.copy_within(start..end, column + 1);
        rows[column] = pin.row;
        end = start;
    }
    Board(rows)
}
