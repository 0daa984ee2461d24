//! One Web Worker as the page sees it, and the idle ones that wait for the next job.

use std::cell::RefCell;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker};

use super::device_workers;
use super::wire::{self, Reply};
use crate::web::browser::{boot, cause};

/// Ending a worker is the only way to give its memory back.
const MOST_IDLE_BYTES: f64 = 64.0 * 1024.0 * 1024.0;

/// Why a job gave no output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("The browser could not start a background worker: {0}")]
    NotStarted(String),
    #[error("The background worker ran out of memory. Try a smaller problem.")]
    OutOfMemory,
    #[error("The background worker crashed: {0}")]
    Crashed(String),
}

impl From<Failure> for String {
    fn from(failure: Failure) -> Self {
        failure.to_string()
    }
}

thread_local! {
    static IDLE: RefCell<Vec<Thread>> = const { RefCell::new(Vec::new()) };
}

/// A worker, which ends when this is dropped.
pub struct Thread {
    worker: Worker,
    replies: UnboundedReceiver<Reply>,
    _listeners: [EventListener; 2],
}

impl Thread {
    /// An idle worker if there is one, or else a new one.
    pub fn hire() -> Result<Self, Failure> {
        IDLE.with_borrow_mut(Vec::pop).map_or_else(Self::start, Ok)
    }

    fn start() -> Result<Self, Failure> {
        let worker = boot::start_worker().map_err(|error| Failure::NotStarted(cause(&error)))?;
        let (sender, replies) = mpsc::unbounded();
        let listeners = ["message", "error"].map(|kind| {
            let sender = sender.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, kind, options, move |event| {
                event.prevent_default();
                drop(sender.unbounded_send(reply_in(event)));
            })
        });
        Ok(Self {
            worker,
            replies,
            _listeners: listeners,
        })
    }

    pub fn send(&self, name: &str, input: &[u8]) -> Result<(), Failure> {
        let sent = self.worker.post_message(&wire::request(name, input));
        sent.map_err(|error| Failure::NotStarted(cause(&error)))
    }

    pub async fn reply(&mut self) -> Reply {
        self.replies
            .next()
            .await
            .expect("the listeners hold the channel open")
    }

    /// Keeps a worker that has finished its job for the next one, unless it has grown large.
    pub fn release(self, memory_bytes: f64) {
        IDLE.with_borrow_mut(|idle| {
            if memory_bytes <= MOST_IDLE_BYTES && idle.len() < device_workers() {
                idle.push(self);
            }
        });
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A job's errors come as messages, so an error event means that the worker never got going.
fn reply_in(event: &web_sys::Event) -> Reply {
    if let Some(message) = event.dyn_ref::<MessageEvent>() {
        return message.data().into();
    }
    let cause = event.dyn_ref().map(ErrorEvent::message);
    Reply::Failed(Failure::NotStarted(
        cause.unwrap_or_else(|| "its script was refused".into()),
    ))
}

/// Starts one worker ahead of need, so that the first job does not wait for it.
pub fn warm_up() {
    if let Ok(thread) = Thread::start() {
        thread.release(0.0);
    }
}
