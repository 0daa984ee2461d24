//! The verdict on a finished board, in linear time. It trusts nothing that the search has kept.

use std::collections::TryReserveError;

use crate::board::{Row, pairs};

/// Queens marked in one call: a browser optimises a function between calls, never during one.
const SLICE: usize = 4096;

/// `len` zeros, unless the device has no room for them.
pub fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(len)?;
    zeros.resize(len, T::default());
    Ok(zeros)
}

/// Whether the rows are a solution. Each queen marks her row and her two diagonals, and only if no
/// two share a line are there 3n marks. It takes five bits for each queen.
pub fn is_solution(rows: &[Row]) -> Result<bool, TryReserveError> {
    let n = rows.len();
    let mut lines = zeros((5 * n).div_ceil(32))?;
    for (start, slice) in (0..).step_by(SLICE).zip(rows.chunks(SLICE)) {
        mark(&mut lines, n, start, slice);
    }
    let marks: usize = lines.iter().map(|word| word.count_ones() as usize).sum();
    Ok(marks == 3 * n)
}

#[inline(never)]
fn mark(lines: &mut [u32], n: usize, first_column: usize, rows: &[Row]) {
    for (column, &row) in (first_column..).zip(rows) {
        let row = row as usize;
        if row < n {
            let (rising, falling) = (n + column + row, 4 * n + column - row);
            lines[row / 32] |= 1 << (row % 32);
            lines[rising / 32] |= 1 << (rising % 32);
            lines[falling / 32] |= 1 << (falling % 32);
        }
    }
}

/// The conflicts of a shuffled permutation that a limit has left unsolved.
///
/// Counting a quarter of the diagonals at a time takes one byte for each queen. A byte is enough:
/// chance puts no more than a dozen or so on one diagonal.
pub fn diagonal_conflicts(rows: &[Row]) -> Result<u64, TryReserveError> {
    let n = rows.len();
    let mut queens_on: Vec<u8> = zeros(n)?;
    let mut conflicts = 0;
    for quarter in 0..4 {
        for (column, &row) in rows.iter().enumerate() {
            let diagonal = match quarter {
                0 | 1 => column + row as usize,
                _ => 3 * n + column - row as usize,
            };
            if let Some(queens) = queens_on.get_mut(diagonal.wrapping_sub(quarter * n)) {
                *queens = queens.saturating_add(1);
            }
        }
        let emptied = queens_on.iter_mut().map(std::mem::take);
        conflicts += emptied.map(|queens| pairs(queens.into())).sum::<u64>();
    }
    Ok(conflicts)
}
