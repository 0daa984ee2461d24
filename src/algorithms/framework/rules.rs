//! What any run of an algorithm must obey, whatever its random numbers. A referee holds a log to this.

use crate::algorithms::local_search::Neighbourhood;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Climb(ClimbRules),
    /// Any one move may be made, for better or worse.
    Wander(Neighbourhood),
    MinConflicts,
    Backtrack(BacktrackRules),
    Breed(BreedRules),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClimbRules {
    pub neighbourhood: Neighbourhood,
    /// It scores its neighbours, and so knows when it is at a local minimum.
    pub looks_around: bool,
    pub takes_the_best: bool,
    pub sideways: u64,
    pub restarts: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BacktrackRules {
    pub rows: RowRule,
    pub checks_forward: bool,
    pub takes_fewest_options: bool,
}

/// The order in which a column's rows are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowRule {
    Downwards,
    Upwards,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreedRules {
    pub size: usize,
    pub has_permutations: bool,
    pub keeps_the_best: bool,
}
