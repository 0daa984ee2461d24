//! Runs long jobs in Web Workers, so that the page never waits.
//!
//! A job is a value that implements [`Job`] and has a line in `jobs.rs`. Only the functions in
//! this file know its types; below them it travels as bytes.

mod jobs;
mod pool;
mod serve;
mod thread;
mod wire;

pub use pool::{Handle, MAX_WORKERS, device_workers};
pub use serve::{Reporter, report_panics};
pub use thread::{Failure, warm_up};

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
use js_sys::Uint32Array;
use serde::Serialize;
use serde::de::DeserializeOwned;

use wire::{Reply, decode, encode};

/// Work that can be sent to a worker.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells this kind of job from the others.
    const NAME: &'static str;
    type Progress: Serialize + DeserializeOwned;
    type Output: Serialize + DeserializeOwned;

    /// Does the work, in the worker. It need not watch for Cancel, which ends the worker.
    fn run(self, reporter: &mut Reporter<Self::Progress>) -> Self::Output;
}

/// What a finished job gives.
pub struct Done<J: Job> {
    pub output: J::Output,
    /// What the job passed to [`Reporter::attach`].
    pub attachment: Option<Uint32Array>,
}

/// News of a job: any amount of progress, then exactly one of the other two.
pub enum Event<J: Job> {
    Progress(J::Progress),
    Done(Done<J>),
    Failed(Failure),
}

/// Runs one job. Dropping the handle cancels it.
pub fn run<J: Job>(job: J, mut on_event: impl FnMut(Event<J>) + 'static) -> Handle {
    run_all(
        std::iter::once(job),
        1,
        move |_, event| on_event(event),
        || (),
    )
}

/// Runs jobs on at most `workers` workers, taking each from the iterator only when a worker is
/// free. Events come as they happen, with the job's position. A failed job does not stop the others.
/// `on_end` follows the last event.
///
/// Dropping the handle cancels everything, also from inside a callback. No callback is called
/// after that, nor before this function has returned.
pub fn run_all<J: Job>(
    jobs: impl Iterator<Item = J> + 'static,
    workers: usize,
    mut on_event: impl FnMut(usize, Event<J>) + 'static,
    on_end: impl FnOnce() + 'static,
) -> Handle {
    let on_reply = move |position, reply| {
        let event = match reply {
            Reply::Progress(bytes) => Event::Progress(decode(&bytes)),
            Reply::Done {
                output, attachment, ..
            } => Event::Done(Done {
                output: decode(&output),
                attachment,
            }),
            Reply::Failed(failure) => Event::Failed(failure),
        };
        on_event(position, event);
    };
    let inputs = Box::new(jobs.map(|job| encode(&job)));
    pool::start(
        J::NAME,
        inputs,
        workers,
        Box::new(on_reply),
        Box::new(on_end),
    )
}

/// Runs one job to its end, without its progress.
pub async fn complete<J: Job>(job: J) -> Result<Done<J>, Failure> {
    let mut done = complete_all(std::iter::once(job), 1).await?;
    Ok(done.remove(0))
}

/// Runs jobs to their end, and gives their results in the jobs' order. One failure ends them all.
pub async fn complete_all<J: Job>(
    jobs: impl Iterator<Item = J> + 'static,
    workers: usize,
) -> Result<Vec<Done<J>>, Failure> {
    let results = Rc::new(RefCell::new(Vec::new()));
    let collected = Rc::clone(&results);
    let (failures, mut first_failure) = mpsc::unbounded();
    let on_event = move |position: usize, event| match event {
        Event::Progress(_) => {}
        Event::Done(done) => {
            let mut results = collected.borrow_mut();
            let length = results.len().max(position + 1);
            results.resize_with(length, || None);
            results[position] = Some(done);
        }
        Event::Failed(failure) => drop(failures.unbounded_send(failure)),
    };
    let _handle = run_all(jobs, workers, on_event, || ());
    // The pool drops `on_event` at its end, and that closes the channel.
    match first_failure.next().await {
        Some(failure) => Err(failure),
        None => Ok(results.take().into_iter().flatten().collect()),
    }
}
