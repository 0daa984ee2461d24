//! Many seeded runs of several contestants, and what can be said about them.
//!
//! A [`Setup`] is text. Checked, it becomes a [`Plan`]: one [`Cell`] for each contestant at each point
//! of the sweeps. A [`Scheduler`] shares the runs out in blocks, each of which comes back as a
//! [`Sample`]. [`Results`] gathers those, and tables, charts and files are made from it.

mod comparison;
mod curve;
mod examples;
pub mod export;
pub mod figures;
mod generations;
mod growth;
mod imported;
mod measure;
mod names;
mod plan;
mod results;
mod sample;
mod schedule;
mod setup;
mod size;
mod statistics;
mod stopwatch;
mod summary;
pub mod tables;
mod values;

pub use comparison::Comparison;
pub use examples::EXAMPLES;
pub use growth::Growth;
pub use imported::import;
pub use measure::{Measure, Subset, Tallies, TallyKind};
pub use plan::{Plan, SetupFault, SetupPart};
pub use results::Results;
pub use sample::{RunRecord, Sample, Time, TimeSample};
pub use schedule::{Block, Scheduler};
pub use setup::{
    Contestant, MOST_CONTESTANTS, MOST_NAME_LENGTH, MOST_SWEEPS, Setup, Sweep, sweepable,
};
pub use size::{MOST_RESULT_BYTES, MOST_RUNS, check_seeds, workers_for};
pub use statistics::{Proportion, fisher_exact};
pub use stopwatch::{Stopwatch, Timing};
pub use summary::Summary;

#[cfg(test)]
mod tests;
