//! The table of jobs that a worker can do.

use super::serve::{Entry, entry};

#[rustfmt::skip]
pub const JOBS: &[Entry] = &[
];
