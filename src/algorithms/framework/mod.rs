//! What every algorithm is written against: how it is declared, stepped and explained.

mod algorithm;
mod chart;
mod checkpoint;
mod context;
mod explained;
mod explanation;
mod fails;
mod flowchart;
pub mod lanes;
mod narrator;
mod notes;
pub mod picture;
mod pseudocode;
mod random;
mod rules;
mod solver;
mod stop;
mod tally;

pub use algorithm::{Algorithm, Capabilities, Config, Family, Remedy, step_limit};
pub use chart::{ChartPoint, Charting, Gauge, Quantity};
pub use checkpoint::Checkpoint;
pub use context::Context;
pub use explained::{Explained, Illustration};
pub use explanation::{Explanation, Meter};
pub use fails::Fails;
pub use flowchart::{FlowBox, FlowKind, Flowchart};
pub use narrator::Narrator;
pub use notes::{Note, Notes};
pub use picture::Picture;
pub use pseudocode::{Cue, Pseudocode};
pub use random::Random;
pub use rules::{BacktrackRules, BreedRules, ClimbRules, RowRule, Rules};
pub use solver::{Solver, Step};
pub use stop::Stop;
pub use tally::Tally;
