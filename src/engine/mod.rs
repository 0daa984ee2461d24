//! One run of one algorithm: its settings, its loop and limits, and its history.

mod assignment;
mod conclusion;
mod foreign;
mod frame;
mod history;
mod link;
mod pace;
mod player;
mod registry;
mod revision;
mod run_info;
mod run_link;
mod runner;
pub mod search_tree;
mod settings;
mod source;
mod storyboard;
mod timeline;
mod trace;
mod unstarted;

pub use assignment::{Assignment, iframe};
pub use conclusion::Conclusion;
pub use foreign::{
    Foreign, MAX_N_RECORDED, MOST_CODE_BYTES, MOST_RECORDED_STEPS, PYTHON, time_limit,
};
pub use frame::Frame;
pub use history::History;
pub use link::Link;
pub use pace::for_a_while;
pub use player::{Activity, Player};
pub use registry::{ALGORITHMS, menu};
pub use revision::{Locks, PROBLEM_KEYS, Reviser};
pub use run_info::RunInfo;
pub use run_link::{EXAMPLE, RunLink};
pub use runner::{Outcome, Run};
pub use settings::{Review, Settings};
pub use source::{Recording, Source};
pub use storyboard::{Moments, Storyboard};
pub use timeline::Timeline;
pub use trace::Trace;

#[cfg(test)]
mod tests;
