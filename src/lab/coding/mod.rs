//! A student's own Python: what is asked of the interpreter, and what is made of its reports.
//!
//! A [`PythonRequest`] names some cases, and `python/runner.py` answers with an [`Execution`] of each.
//! The interpreter judges nothing. A run goes to the referee, and a function's result to the engine.

mod appraisal;
mod execution;
mod exercise;
mod functions;
mod link;
mod measuring;
mod request;

pub use appraisal::{Appraisal, Brief};
pub use exercise::{CodeExercise, EXERCISES, FIRST_PROGRAM};
pub use link::{CodeLink, Meant, Medium};
pub use measuring::{Measured, measure, replay};
pub use request::PythonRequest;

#[cfg(test)]
mod tests;
