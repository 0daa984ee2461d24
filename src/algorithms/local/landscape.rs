//! A board's whole neighbourhood, scored for a watcher with the search's own counters.

use std::cmp::Ordering;

use super::{Move, Operator, Position};
use crate::algorithms::picture::Landscape;
use crate::algorithms::{Context, Picture};
use crate::board::Square;

/// Beyond this a board has too many neighbours to score for every frame.
const MAX_N: usize = 300;
/// Beyond this the squares are too small to write in.
const MAX_N_LABELLED: usize = 30;

impl Operator {
    pub fn landscape(self, position: &Position) -> Picture {
        if position.n() > MAX_N {
            return Picture::None;
        }
        let mut landscape = Landscape {
            swaps: self == Self::Swap,
            ..Landscape::default()
        };
        // Looking is not searching, so these evaluations are counted apart and thrown away.
        let mut uncounted = Context::new(0);
        for neighbour in
            (0..self.span(position)).filter_map(|number| self.numbered(position, number))
        {
            let after = position.score(neighbour, &mut uncounted);
            match after.cmp(&position.conflicts()) {
                Ordering::Less => landscape.better += 1,
                Ordering::Equal => landscape.level += 1,
                Ordering::Greater => landscape.worse += 1,
            }
            landscape.lowest = match landscape.lowest {
                Some((lowest, count)) if lowest <= after => {
                    Some((lowest, count + u64::from(lowest == after)))
                }
                _ => Some((after, 1)),
            };
            if position.n() <= MAX_N_LABELLED {
                let mut label = |column: usize, row| {
                    landscape
                        .squares
                        .push((Square::new(column as u32, row), after));
                };
                match neighbour {
                    Move::Shift(column, row) => label(column, row),
                    Move::Swap(a, b) => {
                        label(a, position.row(b));
                        label(b, position.row(a));
                    }
                }
            }
        }
        Picture::Landscape(landscape)
    }
}
