//! Hill climbing by random moves to any row, on boards up to 32 x 32. It changes the speed, and
//! never a result.
//!
//! Nearly all moves are refused, and the board stays as it is meanwhile. So its counters are copied
//! into small arrays that need no bounds checks, and a loop that only refuses keeps the rest in registers.

use super::{Move, Position};
use crate::algorithms::Context;
use crate::board::Row;

pub const MOST_QUEENS: usize = 32;
const DIAGONALS: usize = 2 * MOST_QUEENS;

/// Tries up to `most` moves as [`super::Operator::random`] draws them. Gives how many it tried, and
/// the last if it gains.
#[inline(never)]
pub fn seek_gain(position: &Position, most: u32, cx: &mut Context) -> (u32, Option<Move>) {
    let (free, n) = (position.free_columns(), position.n());
    let mut tables = Tables::EMPTY;
    for column in 0..n {
        tables.add(column, position.row(column) as usize);
    }
    for (place, &column) in free.iter().enumerate() {
        let attacks = tables.on(column, position.row(column) as usize) - 3;
        tables.queens[place] = (column as u8, attacks as u8);
    }

    let (mut rng, mut left, mut gain) = (cx.rng, most, None);
    while left > 0 {
        left -= 1;
        let (Some(place), Some(row)) = (rng.surely_below(free.len()), rng.surely_below(n)) else {
            // Once in a hundred million moves. Go again, and leave this one to the plain step.
            return seek_gain(position, most - left - 1, cx);
        };
        let (column, attacks) = tables.queens[place % MOST_QUEENS];
        if tables.on(column.into(), row) < attacks.into() {
            gain = Some(Move::Shift(column.into(), row as Row));
            break;
        }
    }
    cx.rng = rng;
    cx.evaluations += u64::from(most - left);
    (most - left, gain)
}

/// Indices are taken modulo the lengths. No two lines of the board meet that way, and it spares the checks.
struct Tables {
    /// The queens on each line.
    across: [u8; MOST_QUEENS],
    rising: [u8; DIAGONALS],
    falling: [u8; DIAGONALS],
    /// Each free column, and the attacks on its queen.
    queens: [(u8, u8); MOST_QUEENS],
}

impl Tables {
    const EMPTY: Self = Self {
        across: [0; _],
        rising: [0; _],
        falling: [0; _],
        queens: [(0, 0); _],
    };

    #[inline(always)]
    fn add(&mut self, column: usize, row: usize) {
        self.across[row % MOST_QUEENS] += 1;
        self.rising[(column + row) % DIAGONALS] += 1;
        self.falling[column.wrapping_sub(row) % DIAGONALS] += 1;
    }

    #[inline(always)]
    fn on(&self, column: usize, row: usize) -> u32 {
        u32::from(self.across[row % MOST_QUEENS])
            + u32::from(self.rising[(column + row) % DIAGONALS])
            + u32::from(self.falling[column.wrapping_sub(row) % DIAGONALS])
    }
}
