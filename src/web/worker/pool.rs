//! Shares a stream of jobs among workers.

use std::cell::{Cell, RefCell};
use std::iter::{Enumerate, Fuse};
use std::rc::Rc;

use futures::future::{AbortHandle, Abortable};
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use super::Failure;
use super::thread::Thread;
use super::wire::Reply;

/// The most workers that one pool will use.
pub const MAX_WORKERS: usize = 64;

/// As many workers as the device can run at once.
pub fn device_workers() -> usize {
    let cores = gloo::utils::window().navigator().hardware_concurrency();
    (cores as usize).clamp(1, MAX_WORKERS)
}

type Inputs = Box<dyn Iterator<Item = Vec<u8>>>;
type OnReply = Box<dyn FnMut(usize, Reply)>;

/// Keeps jobs running. Dropping it ends their workers.
#[must_use = "dropping the handle cancels the work"]
pub struct Handle {
    lanes: Vec<AbortHandle>,
    cancelled: Rc<Cell<bool>>,
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.cancelled.set(true);
        self.lanes.iter().for_each(AbortHandle::abort);
    }
}

/// What the lanes share. A lane is a task that runs one job after another.
struct Pool {
    name: &'static str,
    inputs: RefCell<Enumerate<Fuse<Inputs>>>,
    on_reply: RefCell<OnReply>,
    on_end: Box<dyn FnOnce()>,
    cancelled: Rc<Cell<bool>>,
}

pub fn start(
    name: &'static str,
    inputs: Inputs,
    workers: usize,
    on_reply: OnReply,
    on_end: Box<dyn FnOnce()>,
) -> Handle {
    let cancelled = Rc::new(Cell::new(false));
    let pool = Rc::new(Pool {
        name,
        inputs: RefCell::new(inputs.fuse().enumerate()),
        on_reply: RefCell::new(on_reply),
        on_end,
        cancelled: Rc::clone(&cancelled),
    });
    let lanes = (0..workers.clamp(1, MAX_WORKERS)).map(|_| {
        let (handle, registration) = AbortHandle::new_pair();
        let lane = Abortable::new(Rc::clone(&pool).run_lane(), registration);
        spawn_local(async { _ = lane.await });
        handle
    });
    Handle {
        lanes: lanes.collect(),
        cancelled,
    }
}

impl Pool {
    async fn run_lane(self: Rc<Self>) {
        while let Some((position, input)) = self.next_input() {
            if let Err(failure) = self.run_job(position, &input).await {
                self.tell(position, Reply::Failed(failure));
                // Where no worker can start, every job fails at once. Let the page breathe.
                TimeoutFuture::new(0).await;
            }
        }
        let last_lane = Rc::into_inner(self);
        if let Some(pool) = last_lane.filter(|pool| !pool.cancelled.get()) {
            (pool.on_end)();
        }
    }

    fn next_input(&self) -> Option<(usize, Vec<u8>)> {
        if self.cancelled.get() {
            None
        } else {
            self.inputs.borrow_mut().next()
        }
    }

    async fn run_job(&self, position: usize, input: &[u8]) -> Result<(), Failure> {
        let mut thread = Thread::hire()?;
        thread.send(self.name, input)?;
        loop {
            match thread.reply().await {
                reply @ Reply::Progress(_) => self.tell(position, reply),
                reply @ Reply::Done { memory_bytes, .. } => {
                    thread.release(memory_bytes);
                    self.tell(position, reply);
                    return Ok(());
                }
                Reply::Failed(failure) => return Err(failure),
            }
        }
    }

    fn tell(&self, position: usize, reply: Reply) {
        if !self.cancelled.get() {
            (self.on_reply.borrow_mut())(position, reply);
        }
    }
}
