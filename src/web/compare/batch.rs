//! `queens.batch`: the results of `queens.solve` for a series of seeds.

use js_sys::{Array, Int32Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::crew::Crew;
use super::jobs::{Runs, STOPWATCH};
use crate::board::grouped;
use crate::experiment::{Block, MOST_RUNS, Schedule, check_seeds, workers_for};
use crate::parameters::quoted;
use crate::run::{Outcome, Run};
use crate::web::script::{Answer, properties, whole_number};
use crate::web::watch::script::{outcome_object, settings_from};
use crate::web::worker::{self, Job, Reporter};

/// Every run's board is returned, so their queens together are limited.
const MOST_QUEENS: u64 = 50_000_000;

/// Makes a block of runs, and gives each outcome with its time.
#[derive(Serialize, Deserialize)]
pub struct SolveMany(Runs);

impl Job for SolveMany {
    const NAME: &'static str = "solve-many";
    type Progress = ();
    type Output = Vec<(Outcome, f64)>;

    fn run(self, _: &mut Reporter<()>) -> Self::Output {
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
        outcomes
            .into_iter()
            .zip(timings.iter().map(|timing| timing.millis))
            .collect()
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
    while let Some((block, done)) = crew.next(&job).await {
        let outcomes = done?.output;
        crew.schedule.finish(
            &block,
            outcomes.len(),
            outcomes.iter().map(|outcome| outcome.1).sum(),
        );
        for (index, (outcome, millis)) in block.runs.zip(outcomes) {
            let board = Int32Array::from(&outcome.board.to_rows()[..]);
            results.set(index as u32, outcome_object(&outcome, &board, millis));
        }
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
