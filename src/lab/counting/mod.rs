//! Counting and listing the solutions of a puzzle.
//!
//! Read `plain.rs` first: it is the textbook count. `border.rs` cuts the same count into pieces and
//! skips those that a symmetry makes equal, and `tuned.rs` searches each piece with SIMD. Nothing else
//! depends on how it does that.

mod bitboards;
mod border;
mod census;
mod count;
mod estimate;
mod gallery;
mod link;
mod listing;
#[cfg(any(test, feature = "bench"))]
mod plain;
mod request;
mod symmetry;
mod tuned;

pub use census::{Census, Censuses};
pub use count::{Part, SolutionCount};
pub use estimate::{roughly, seconds_left};
pub use gallery::GalleryPage;
pub use link::{MOST_PAGES, SolutionsLink};
pub use listing::{SquareUses, Stretch, solutions_as_csv};
#[cfg(feature = "bench")]
pub use plain::count_plainly;
pub use request::Request;
pub use symmetry::class_of;

/// The largest board whose solutions are counted or listed.
pub const MAX_N: usize = 20;

#[cfg(test)]
mod tests;
