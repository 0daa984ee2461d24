//! Which diagonals hold a queen, at one bit each: half a byte for each queen of the board.

use std::collections::TryReserveError;

use serde::{Deserialize, Serialize};

use super::check::zeros;
use crate::board::Row;

/// How many columns [`Diagonals::attacked_from`] answers for: a 64-bit load, less a shift of up to 7.
pub const LOOKAHEAD: usize = 56;

/// The diagonals taken by queens that do not attack each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagonals {
    n: usize,
    /// 2n rising diagonals, then 2n falling ones. Both are numbered so that the next column has the next bit.
    bits: Vec<u8>,
}

impl Diagonals {
    pub fn new(n: usize) -> Result<Self, TryReserveError> {
        let bits = zeros(n.div_ceil(2) + size_of::<u64>())?;
        Ok(Self { n, bits })
    }

    /// Takes the square's diagonals if both are free, and says whether it did.
    #[inline(always)]
    pub fn claim(&mut self, column: usize, row: Row) -> bool {
        let [rising, falling] = self.through(column, row);
        let bits = self.bits.as_mut_slice();
        if (bits[rising / 8] >> (rising % 8) | bits[falling / 8] >> (falling % 8)) & 1 == 1 {
            return false;
        }
        bits[rising / 8] |= 1 << (rising % 8);
        bits[falling / 8] |= 1 << (falling % 8);
        true
    }

    /// Frees the diagonals of a square that was claimed.
    pub fn release(&mut self, column: usize, row: Row) {
        for diagonal in self.through(column, row) {
            self.bits[diagonal / 8] &= !(1 << (diagonal % 8));
        }
    }

    /// Bit k says whether this row is attacked in column `column + k`, for k up to [`LOOKAHEAD`].
    #[inline(always)]
    pub fn attacked_from(&self, column: usize, row: Row) -> u64 {
        let [rising, falling] = self.through(column, row);
        self.bits_from(rising) | self.bits_from(falling)
    }

    #[inline(always)]
    fn bits_from(&self, diagonal: usize) -> u64 {
        // Slicing with a range would be left as a call.
        let halves = self.bits.as_slice().split_at_checked(diagonal / 8);
        let bytes = halves.and_then(|(_, rest)| rest.first_chunk());
        bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes)) >> (diagonal % 8)
    }

    #[inline(always)]
    fn through(&self, column: usize, row: Row) -> [usize; 2] {
        [column + row as usize, 3 * self.n + column - row as usize]
    }
}
