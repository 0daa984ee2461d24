//! The worker's side: takes a job, runs it and reports back.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::Job;
use super::jobs::JOBS;
use super::wire::{self, decode, encode};

/// A running job's line to the page.
pub struct Reporter<P> {
    attachment: Option<Uint32Array>,
    send: fn(&P),
}

impl<P> Reporter<P> {
    /// Sends progress to the page at once. Ten times a second is plenty.
    pub fn report(&self, progress: &P) {
        (self.send)(progress);
    }

    /// Hands a large array over with the output, joined from its parts. It is moved to the page, not serialised.
    pub fn attach(&mut self, parts: &[&[u32]]) {
        let whole = Uint32Array::new_with_length(parts.iter().map(|part| part.len() as u32).sum());
        let mut start = 0;
        for part in parts {
            let end = start + part.len() as u32;
            whole.subarray(start, end).copy_from(part);
            start = end;
        }
        self.attachment = Some(whole);
    }
}

/// One line of the job table.
pub struct Entry {
    name: &'static str,
    run: fn(&[u8]),
}

pub const fn entry<J: Job>() -> Entry {
    Entry {
        name: J::NAME,
        run: |input| {
            let mut reporter = Reporter {
                attachment: None,
                send: |progress| wire::send_progress(&encode(progress)),
            };
            let output = decode::<J>(input).run(&mut reporter);
            wire::send_output(&encode(&output), reporter.attachment);
        },
    }
}

/// Runs one job. static/boot.js calls this for each request.
#[wasm_bindgen]
pub fn serve(name: &str, input: &[u8]) {
    let entry = JOBS.iter().find(|entry| entry.name == name);
    (entry.expect("every job has a line in jobs.rs").run)(input);
}

/// Makes a panic in this worker fail its job with the panic's message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wire::send_panic(&panic.to_string())));
}
