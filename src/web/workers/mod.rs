//! Runs long jobs in Web Workers, so that the page never waits.
//!
//! A job is a value that implements [`Job`] and has a line in `serve.rs`. Running one is a future,
//! and dropping that future cancels the job. Every job, of any page or script, goes to one pool.
//! Python has a worker of its own, in a sandbox.

mod crew;
mod job;
pub mod jobs;
mod pool;
mod python;
mod serve;
mod thread;
mod wire;

pub use crew::Crew;
pub use job::{Done, Job};
pub use pool::{MOST_WORKERS, cores, run, run_with_progress, warm_up};
pub use python::{PythonFailure, PythonNews, PythonStage, has_run, run_python};
pub use serve::report_panics;
pub use wire::Failure;
