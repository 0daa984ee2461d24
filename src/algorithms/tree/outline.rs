//! The part of backtracking's search tree that is worth drawing.

use super::backtracking::Backtracking;
use super::options::Options;
use crate::algorithms::picture::{Branch, Tree};
use crate::algorithms::{Context, Solver, Step};
use crate::board::Square;

const LEVELS_SHOWN: usize = 8;
const MAX_N_WHOLE: usize = 5;
const MAX_N_OPTIONS: usize = 200;

pub(super) fn outline(search: &Backtracking) -> Tree {
    let n = search.options.board.n();
    let path: Vec<_> = search
        .path
        .iter()
        .map(|level| queen_in(search, level.column))
        .collect();

    let mut earlier = Options::new(&search.options.puzzle, false);
    let mut siblings = Vec::new();
    for (depth, queen) in path.iter().enumerate() {
        let column = queen.column as usize;
        if depth + LEVELS_SHOWN >= path.len() {
            let rows = (0..n).map(|index| search.row(column, index));
            let safe = rows.filter(|&row| earlier.is_safe(column, row));
            siblings.push(safe.map(|row| Square::new(queen.column, row)).collect());
        }
        earlier.place(column, queen.row);
    }

    let counted = search.options.open().filter(|_| n <= MAX_N_OPTIONS);
    Tree {
        path,
        siblings,
        options: counted
            .map(|column| (column as u32, search.options.recount(column)))
            .collect(),
        whole: if n <= MAX_N_WHOLE {
            whole_tree(search)
        } else {
            Vec::new()
        },
    }
}

fn queen_in(search: &Backtracking, column: usize) -> Square {
    Square::new(column as u32, search.options.board.0[column])
}

/// Runs the same search from its start to exhaustion. Its steps draw no random numbers.
fn whole_tree(search: &Backtracking) -> Vec<Branch> {
    let (mut search, mut cx) = (search.rewound(), Context::new(0));
    let mut branches = Vec::new();
    while search.step(&mut cx) == Step::Taken {
        branches.extend(search.path.last().map(|level| Branch {
            depth: search.path.len(),
            square: queen_in(&search, level.column),
            is_solution: search.is_solved(),
        }));
    }
    branches
}
