//! Picking the lowest of many candidates, with ties broken at random, in one pass.

use crate::algorithms::Context;

/// The candidates of the lowest rank so far, and one of them drawn at random.
pub struct Lottery<T> {
    pub winner: Option<T>,
    pub rank: u64,
    pub tied: u64,
}

impl<T> Lottery<T> {
    /// A lottery for candidates ranked `worst` or lower.
    pub fn up_to(worst: u64) -> Self {
        Self {
            winner: None,
            rank: worst,
            tied: 0,
        }
    }

    /// The k-th of the tied replaces the winner with chance 1/k, which leaves all equally likely.
    #[inline(always)]
    pub fn enter(&mut self, candidate: T, rank: u64, cx: &mut Context) {
        if rank < self.rank {
            (self.rank, self.tied) = (rank, 0);
        }
        if rank == self.rank {
            self.tied += 1;
            if cx.below(self.tied as usize) == 0 {
                self.winner = Some(candidate);
            }
        }
    }
}
