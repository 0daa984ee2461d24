//! Tree search: partial boards, grown a queen at a time.

pub mod a_star;
pub mod backtracking;
mod frontier;
mod options;
mod outline;
