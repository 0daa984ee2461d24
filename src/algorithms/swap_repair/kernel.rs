//! The tuned parts of the search. They change its speed, and never its result.
//!
//! On a huge board nearly all the time goes in waiting: for memory, because each probe reads two
//! bits at random places, and for the branch on those bits, which the processor cannot foresee.
//! So a batch first reads the bits for many probes, with no branch, and the reads overlap.
//!
//! Which column a row will be offered to depends on how the probes before it went. But the next
//! column's diagonal is the next bit, so one 64-bit read answers for any column it may turn out to be.

use super::diagonals::LOOKAHEAD;
use super::search::Search;
use crate::algorithms::Context;
use crate::board::Row;

/// Random places drawn ahead of the swaps that use them.
const DRAWS: usize = 256;

impl Search {
    /// Makes up to `most` probes of the greedy start, and says how many. It stops well short of
    /// the last queen and of any repair, which are left to [`Search::probe`].
    pub fn probe_many(&mut self, most: u64, cx: &mut Context) -> u64 {
        let mut made = 0;
        while made + LOOKAHEAD as u64 <= most && self.fails + 2 * LOOKAHEAD < self.unsettled() {
            let column = self.column(self.settled);
            let no_pin_ahead = self.column(self.settled + LOOKAHEAD) == column + LOOKAHEAD;
            let offers_in_a_row =
                (self.settled..self.rows.len() - LOOKAHEAD).contains(&self.on_offer);
            if no_pin_ahead && offers_in_a_row {
                made += self.offer_batch(column) as u64;
            } else {
                self.probe(cx);
                made += 1;
            }
        }
        made
    }

    /// Offers the next [`LOOKAHEAD`] rows, or fewer, to `column` and those after it. Says how many.
    #[inline(never)]
    fn offer_batch(&mut self, column: usize) -> usize {
        let (first_place, first_offer) = (self.settled, self.on_offer);
        let rows = self.rows.as_mut_slice();

        // Foresee which offers will be taken, as if the queens of this batch attacked nothing.
        let mut takers = [0_u8; 64];
        let mut foreseen = 0;
        for (offer, &row) in (0..).zip(&rows[first_offer..first_offer + LOOKAHEAD]) {
            takers[foreseen % 64] = offer;
            let attacked = self.diagonals.attacked_from(column, row) >> foreseen;
            foreseen += (!attacked & 1) as usize;
        }

        // Settle them. Their bits are in the cache by now, and a claim fails only in the rare case
        // that two queens of the batch share a diagonal. What was foreseen after that is void.
        let (mut taken, mut offered, mut since_last_taken) = (0, LOOKAHEAD, 0);
        for &offer in &takers[..foreseen] {
            let offer = usize::from(offer);
            if !self
                .diagonals
                .claim(column + taken, rows[first_offer + offer])
            {
                offered = offer + 1;
                break;
            }
            exchange(rows, first_place + taken, first_offer + offer);
            (taken, since_last_taken) = (taken + 1, offer + 1);
        }

        let earlier_fails = if taken == 0 { self.fails } else { 0 };
        self.fails = earlier_fails + offered - since_last_taken;
        self.settled += taken;
        self.on_offer += offered;
        offered
    }
}

/// Fisher and Yates's shuffle, with the draws made ahead so that the swaps' cache misses overlap.
pub fn shuffle(rows: &mut [Row], cx: &mut Context) {
    for start in (0..rows.len()).step_by(DRAWS) {
        let end = rows.len().min(start + DRAWS);
        shuffle_in(&mut rows[..end], start, cx);
    }
}

/// Mixes the rows from `start` on into those before them.
///
/// A browser optimises a function between calls, never during one, so long loops are cut into calls.
#[inline(never)]
fn shuffle_in(rows: &mut [Row], start: usize, cx: &mut Context) {
    let mut draws = [0; DRAWS];
    for (place, draw) in (start..rows.len()).zip(&mut draws) {
        *draw = cx.below(place + 1);
    }
    for (place, &draw) in (start..rows.len()).zip(&draws) {
        exchange(rows, place, draw);
    }
}

/// `rows.swap(a, b)`, without the call.
#[inline(always)]
fn exchange(rows: &mut [Row], a: usize, b: usize) {
    (rows[a], rows[b]) = (rows[b], rows[a]);
}
