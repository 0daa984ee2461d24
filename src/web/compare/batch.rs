//! `queens.batch`: the results of `queens.solve` for a series of seeds.

use std::fmt::Write;

use futures::future::join;
use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Int32Array, JSON};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::crew::Crew;
use super::jobs::{Runs, STOPWATCH};
use crate::algorithms::Tally;
use crate::board::grouped;
use crate::experiment::{Block, MOST_RUNS, Schedule, check_seeds, workers_for};
use crate::parameters::quoted;
use crate::run::{Outcome, Run};
use crate::web::script::{Answer, properties, set, whole_number};
use crate::web::watch::MAX_N_DRAWN;
use crate::web::watch::script::settings_from;
use crate::web::worker::{self, Done, Job, Reporter};

/// Every run's board is returned, so their queens together are limited.
const MOST_QUEENS: u64 = 50_000_000;

/// Makes a block of runs.
#[derive(Serialize, Deserialize)]
pub struct SolveMany(Runs);

impl Job for SolveMany {
    const NAME: &'static str = "solve-many";
    type Progress = ();
    /// How many runs were made, their time, and their results as a JSON array. Parsing that is
    /// several times quicker for the page than building each object from here.
    type Output = (usize, f64, String);

    fn run(self, reporter: &mut Reporter<()>) -> Self::Output {
        let (settings, numbers) = (self.0.settings(), self.0.numbers);
        let mut outcomes = Vec::new();
        let mut solve = |index: usize, again: bool| {
            let outcome =
                Run::new(&settings.with_seed(settings.seed + numbers.start + index as u32))
                    .finish();
            if !again {
                outcomes.push(outcome);
            }
        };
        let timings = STOPWATCH.with(|stopwatch| stopwatch.time(numbers.len(), &mut solve));
        if settings.n() > MAX_N_DRAWN {
            let mut rows = Vec::new();
            for outcome in &mut outcomes {
                rows.append(&mut outcome.board.0);
            }
            reporter.attach(&rows);
        }
        let (mut json, mut millis) = (String::new(), 0.0);
        for (outcome, timing) in outcomes.iter().zip(&timings) {
            json.push(if json.is_empty() { '[' } else { ',' });
            write_json(&mut json, outcome, timing.millis);
            millis += timing.millis;
        }
        (timings.len(), millis, json + "]")
    }
}

/// Appends the object that `queens.solve` gives.
fn write_json(json: &mut String, outcome: &Outcome, millis: f64) {
    let Outcome {
        stop,
        board,
        conflicts,
        steps,
        evaluations,
        seed,
        tallies,
    } = outcome;
    let (stop, nanos) = (stop.id(), (millis * 1e6).round() as u64);
    _ = write!(
        json,
        r#"{{"stop":"{stop}","board":{board},"conflicts":{conflicts},"steps":{steps},"evaluations":{evaluations},"millis":{nanos}e-6,"seed":{seed}"#
    );
    for Tally { key, count, .. } in tallies {
        _ = write!(json, r#","{key}":{count}"#);
    }
    json.push('}');
}

/// Puts a block's results in their places. Large boards come apart, as one typed array.
fn unpack(results: &Array, first: u32, done: &Done<SolveMany>, n: u32) {
    let parsed: Array = JSON::parse(&done.output.2).unwrap_throw().unchecked_into();
    for index in 0..parsed.length() {
        let result = parsed.get(index);
        if let Some(rows) = &done.attachment {
            set(
                &result,
                "board",
                &Int32Array::new(&rows.slice(index * n, (index + 1) * n).buffer()),
            );
        }
        results.set(first + index, result);
    }
}

pub async fn batch(settings: JsValue, options: JsValue) -> Answer {
    let (runs, workers) = read_options(&options)?;
    let seeded = properties(&settings, "The settings")?
        .iter()
        .any(|(key, value)| key == "seed" && !value.is_null());
    let mut settings = settings_from(&settings)?;
    if !seeded {
        settings.seed = settings.seed.min(u32::MAX - runs as u32);
    }
    check_seeds(settings.seed, runs).map_err(|message| format!("seed: {message}"))?;
    let most = MOST_QUEENS / settings.n() as u64;
    if runs as u64 > most {
        return Err(format!(
            "runs: at this n there is memory for the boards of {} at most.",
            grouped(most)
        ));
    }

    let all_runs = std::iter::once(0..runs).collect();
    let mut crew = Crew::new(Schedule::new(
        vec![all_runs],
        workers_for(&settings, workers),
    ));
    let results = Array::new_with_length(runs as u32);
    let job = |block: &Block| SolveMany(Runs::new(&settings, &block.runs));
    let n = settings.n() as u32;
    let mut returned = crew.next(&job).await;
    while let Some((block, done)) = returned {
        let done = done?;
        crew.schedule.finish(&block, done.output.0, done.output.1);
        // The worker gets its next block first, and works on while this one is unpacked.
        let later = async {
            TimeoutFuture::new(0).await;
            unpack(&results, block.runs.start as u32, &done, n);
        };
        returned = join(crew.next(&job), later).await.0;
    }
    Ok(results.into())
}

/// The number of runs and of workers.
fn read_options(options: &JsValue) -> Result<(usize, usize), String> {
    let (mut runs, mut workers) = (50, worker::device_workers());
    for (key, value) in properties(options, "The options")? {
        match key.as_str() {
            "runs" => runs = whole_number(&key, &value, 1..=MOST_RUNS as u32)? as usize,
            "workers" => {
                workers = whole_number(&key, &value, 1..=worker::MAX_WORKERS as u32)? as usize;
            }
            _ => {
                return Err(format!(
                    "{} is not an option. The options are runs and workers.",
                    quoted(&key)
                ));
            }
        }
    }
    Ok((runs, workers))
}
