//! The greedy first board of min-conflicts.

use crate::algorithms::Context;
use crate::algorithms::local_search::Lowest;
use crate::board::{Attacks, Board, EMPTY, Row};

/// Gives each empty column a random one of its least attacked rows.
pub fn fill(board: &mut Board, cx: &mut Context) {
    let mut attacks = Attacks::of(&board.0);
    let mut unused = board.unused_rows();
    for column in 0..board.n() {
        if board.0[column] == EMPTY {
            let row = take_safe_row(&attacks, column, &mut unused, cx)
                .unwrap_or_else(|| least_attacked_row(&attacks, column, board.n(), cx));
            attacks.place(column, row);
            board.0[column] = row;
        }
    }
}

/// Only an unused row can be safe, and a few random tries nearly always find one. Looking there
/// first makes the greedy start take O(n) time instead of O(n²).
fn take_safe_row(
    attacks: &Attacks,
    column: usize,
    unused: &mut Vec<Row>,
    cx: &mut Context,
) -> Option<Row> {
    let found = (0..unused.len()).find(|&dealt| {
        cx.evaluations += 1;
        attacks.on(column, *cx.random.deal(unused, dealt)) == 0
    })?;
    Some(unused.swap_remove(found))
}

fn least_attacked_row(attacks: &Attacks, column: usize, n: usize, cx: &mut Context) -> Row {
    let mut lowest = Lowest::of_all();
    for row in 0..n as Row {
        cx.evaluations += 1;
        lowest.offer(row, attacks.on(column, row).into(), &mut cx.random);
    }
    lowest.chosen.expect("a column has a row")
}
