//! What is measured of each run, and which runs a figure is about.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::RunRecord;
use crate::algorithms::Tally;

/// A quantity that a run may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    Steps,
    #[default]
    Evaluations,
    Millis,
    Conflicts,
    Fitness,
    Tally(TallyKind),
}

impl Measure {
    /// Those that are not particular to some algorithms.
    pub const COMMON: [Self; 5] = [
        Self::Steps,
        Self::Evaluations,
        Self::Millis,
        Self::Conflicts,
        Self::Fitness,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COMMON
            .into_iter()
            .chain(TallyKind::ALL.map(Self::Tally))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Evaluations => "Evaluations",
            Self::Millis => "Time (ms)",
            Self::Conflicts => "Final conflicts",
            Self::Fitness => "Final fitness",
            Self::Tally(kind) => kind.names().label,
        }
    }

    pub(super) fn of(self, row: &RunRecord, n: usize) -> f64 {
        match self {
            Self::Steps => row.steps as f64,
            Self::Evaluations => row.evaluations as f64,
            Self::Millis => row.timing.millis,
            Self::Conflicts => row.shortfall() as f64,
            Self::Fitness => row.fitness(n) as f64,
            Self::Tally(kind) => row.tallies.get(kind).map_or(f64::NAN, |count| count as f64),
        }
    }
}

/// The algorithms' own counts that an experiment keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TallyKind {
    Restarts,
    Sideways,
    Configurations,
    Solutions,
    LargestFrontier,
    SolvedMembers,
}

pub(super) struct TallyNames {
    /// That of the [`Tally`].
    key: &'static str,
    /// In files. It differs from every setting's key: `restarts` is the limit.
    pub column: &'static str,
    label: &'static str,
}

impl TallyKind {
    pub const ALL: [Self; 6] = [
        Self::Restarts,
        Self::Sideways,
        Self::Configurations,
        Self::Solutions,
        Self::LargestFrontier,
        Self::SolvedMembers,
    ];

    #[rustfmt::skip]
    pub(super) fn names(self) -> TallyNames {
        let (key, column, label) = match self {
            Self::Restarts        => ("restarts",         "restarts_used",         "Restarts used"),
            Self::Sideways        => ("sideways",         "sideways_moves_made",   "Sideways moves"),
            Self::Configurations  => ("configurations",   "configurations_tested", "Configurations tested"),
            Self::Solutions       => ("solutions",        "solutions_found",       "Solutions found"),
            Self::LargestFrontier => ("largest_frontier", "largest_frontier",      "Largest frontier"),
            Self::SolvedMembers   => ("solved_members",   "solved_members",        "Solved members"),
        };
        TallyNames { key, column, label }
    }
}

/// One run's counts. Each is kept plus one, so that a missing one takes no room of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies([Option<NonZeroU64>; TallyKind::ALL.len()]);

impl Tallies {
    pub(super) fn by(count: impl Fn(TallyKind) -> Option<u64>) -> Self {
        Self(
            TallyKind::ALL
                .map(|kind| count(kind).map(|count| NonZeroU64::MIN.saturating_add(count))),
        )
    }

    pub(super) fn of(tallies: &[Tally]) -> Self {
        Self::by(|kind| {
            Some(
                tallies
                    .iter()
                    .find(|tally| tally.key == kind.names().key)?
                    .count,
            )
        })
    }

    pub fn get(&self, kind: TallyKind) -> Option<u64> {
        self.0[kind as usize].map(|kept| kept.get() - 1)
    }
}

/// The runs that a figure is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subset {
    #[default]
    All,
    Solved,
    Failed,
}

impl Subset {
    pub const EACH: [Self; 3] = [Self::All, Self::Solved, Self::Failed];

    pub fn label(self) -> &'static str {
        match self {
            Self::All => "all runs, solved or not",
            Self::Solved => "solved runs",
            Self::Failed => "failed runs",
        }
    }

    pub(super) fn has(self, row: &RunRecord) -> bool {
        self == Self::All || row.is_solved() == (self == Self::Solved)
    }
}
