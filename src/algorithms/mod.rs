//! The search algorithms, a folder each. `README.md` beside this file gives the reading order.

pub mod a_star;
pub mod annealing;
pub mod backtracking;
pub mod beam;
pub mod blind_search;
pub mod exact_cover;
mod framework;
pub mod genetic;
pub mod hill_climbing;
pub mod local_search;
pub mod mimic;
pub mod min_conflicts;
pub mod sat;
pub mod swap_repair;
pub mod swap_search;
pub mod tabu;

pub use framework::*;
