//! The engine of Queens Lab: search and evolutionary algorithms on the N-Queens puzzle.

// Much of the engine serves the page alone. The wasm32 build is the one that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod algorithms;
mod board;
mod engine;
mod formats;
mod lab;
#[cfg(test)]
mod testing;
#[cfg(target_arch = "wasm32")]
mod web;

pub use algorithms::{Stop, Tally};
pub use board::{Board, Square};
pub use engine::{Outcome, Run, Settings};
pub use formats::parameters::Problem;
#[cfg(target_arch = "wasm32")]
pub use web::start;
#[cfg(feature = "bench")]
pub use {algorithms::swap_repair::baseline::solve_by_the_book, lab::counting::count_plainly};

/// The genetic operators, public only so that their worked examples can run as doctests.
#[doc(hidden)]
pub mod operators {
    pub use crate::algorithms::Random;
    pub use crate::algorithms::genetic::crossover::{
        Places, cut_and_crossfill, cut_and_crossfill_from_left, cycle, one_point, order, pmx,
        two_point, uniform,
    };
    pub use crate::algorithms::genetic::mutation::{
        flip_bit, flip_each_bit, insertion, inversion, random_rows, scramble, swap,
    };
    pub use crate::algorithms::genetic::population::{Individual, Population};
    pub use crate::algorithms::genetic::selection::{rank, roulette, tournament};
    pub use crate::algorithms::genetic::survival::{best_of_both, generational, replace_worst};
}
