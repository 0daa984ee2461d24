//! An experiment with its results as a JSON file, which opens again in this and every later release.

use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, damaged, unreadable};
use crate::algorithms::Stop;
use crate::board::{Board, pairs};
use crate::experiment::curve::Curve;
use crate::experiment::{Plan, Results, Row, Sample, Setup, Timing};
use crate::run::Settings;

const FORMAT: &str = "queens-lab-experiment";
const VERSION: u64 = 1;
const ENVELOPE: Envelope = Envelope {
    format: FORMAT,
    version: VERSION,
    foreign: "is not a saved experiment. Open a file made by Export, “Experiment and results (JSON)”.",
};
/// Counts stay exact in JavaScript up to here.
const LARGEST: u64 = 1 << 53;

#[derive(Deserialize)]
struct File {
    /// The query of the experiment's link.
    setup: String,
    cells: Vec<Entry>,
}

/// The runs are in columns, which is compact and is what a data frame takes.
#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    settings: String,
    runs: Columns,
    best_seeds: Vec<u64>,
    best_boards: Vec<Vec<i32>>,
    curves: [Curve; 2],
}

#[derive(Serialize, Deserialize)]
struct Columns {
    seed: Vec<u64>,
    stop: Vec<Stop>,
    conflicts: Vec<u64>,
    #[serde(rename = "empty_columns")]
    empty: Vec<u64>,
    steps: Vec<u64>,
    evaluations: Vec<u64>,
    millis: Vec<f64>,
    timed_alone: Vec<bool>,
}

/// One piece of the file, or `None` past the last.
pub fn piece(results: &Results, index: usize) -> Option<String> {
    let Some(cell) = index.checked_sub(1) else {
        // A query is percent-encoded, so it needs no escaping.
        let setup = &results.plan.setup;
        return Some(format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"setup\":\"{setup}\",\n\"cells\":[\n"
        ));
    };
    let end = if cell + 1 == results.samples.len() {
        "\n]}\n"
    } else {
        ",\n"
    };
    let text =
        || serde_json::to_string(&Entry::of(results, cell)).expect("a cell is plain data") + end;
    (cell < results.samples.len()).then(text)
}

/// The query of the set-up in a file and the samples of its cells, or what is wrong with the file,
/// to follow its name.
pub fn read(bytes: &[u8]) -> Result<(String, Vec<Sample>), String> {
    let file: File =
        serde_json::from_str(&ENVELOPE.open(bytes)?).map_err(|error| unreadable(&error))?;
    let (setup, unused) = Setup::from_query(&file.setup);
    let plan = Plan::new(&setup)
        .map_err(|faults| damaged(&format!("its set-up cannot run. {}", faults[0].message)))?;
    if !unused.is_empty() || file.cells.len() != plan.cells.len() {
        return Err(damaged("its results do not match its set-up"));
    }
    let mut samples = Vec::new();
    for (index, cell) in file.cells.into_iter().enumerate() {
        let sample = cell.into_sample(&plan, &plan.first_run(index));
        samples.push(
            sample.map_err(|cause| damaged(&format!("for {}, {cause}", plan.cell_name(index))))?,
        );
    }
    Ok((file.setup, samples))
}

impl Entry {
    fn of(results: &Results, cell: usize) -> Self {
        let (plan, Sample { rows, curves, best }) = (&results.plan, &results.samples[cell]);
        let column = |value: &dyn Fn(&Row) -> u64| rows.iter().map(value).collect();
        Self {
            name: plan.cell_name(cell),
            settings: plan.first_run(cell).draft().to_string(),
            runs: Columns {
                seed: column(&|row| plan.seed(row.run).into()),
                stop: rows.iter().map(|row| row.stop).collect(),
                conflicts: column(&|row| row.conflicts),
                empty: column(&|row| row.empty.into()),
                steps: column(&|row| row.steps),
                evaluations: column(&|row| row.evaluations),
                millis: rows.iter().map(|row| row.timing.millis).collect(),
                timed_alone: rows.iter().map(|row| row.timing.alone).collect(),
            },
            best_seeds: best
                .iter()
                .map(|best| plan.seed(best.0.run).into())
                .collect(),
            best_boards: best.iter().map(|best| best.1.to_rows()).collect(),
            curves: curves.clone(),
        }
    }

    fn into_sample(self, plan: &Plan, settings: &Settings) -> Result<Sample, String> {
        let saved = Settings::from_query(&self.settings).map(|saved| saved.draft());
        if saved != Ok(settings.draft()) {
            return Err("the settings do not match the set-up".to_owned());
        }
        let rows = self.runs.rows(plan, settings.n() as u64)?;
        if !self.curves.iter().all(|curve| curve.is_of(rows.len())) {
            return Err("the convergence curves do not match the runs".to_owned());
        }
        let mut sample = Sample {
            rows,
            curves: self.curves,
            best: Vec::new(),
        };
        for (index, &seed) in self.best_seeds.iter().enumerate() {
            let row = self
                .runs
                .seed
                .binary_search(&seed)
                .ok()
                .map(|index| sample.rows[index]);
            let board = self
                .best_boards
                .get(index)
                .and_then(|rows| Board::from_rows(rows));
            match row.zip(board) {
                Some((row, board))
                    if board.n() == settings.n() && board.conflicts() == row.conflicts =>
                {
                    sample.consider(row, board);
                }
                _ => return Err(format!("the board of seed {seed} does not match its run")),
            }
        }
        Ok(sample)
    }
}

impl Columns {
    fn rows(&self, plan: &Plan, n: u64) -> Result<Vec<Row>, String> {
        let Self {
            seed,
            stop,
            conflicts,
            empty,
            steps,
            evaluations,
            millis,
            timed_alone,
        } = self;
        let lengths = [
            stop.len(),
            conflicts.len(),
            empty.len(),
            steps.len(),
            evaluations.len(),
            millis.len(),
            timed_alone.len(),
        ];
        if lengths.iter().any(|&length| length != seed.len()) {
            return Err("the columns of the runs differ in length".to_owned());
        }
        let mut rows: Vec<Row> = Vec::with_capacity(seed.len().min(plan.runs));
        for (index, &seed) in seed.iter().enumerate() {
            let run = seed.wrapping_sub(plan.first_seed.into());
            if run >= plan.runs as u64 || rows.last().is_some_and(|last| u64::from(last.run) >= run)
            {
                return Err(format!("seed {seed} is out of place"));
            }
            let row = Row {
                run: run as u32,
                stop: stop[index],
                conflicts: conflicts[index],
                empty: empty[index] as u32,
                steps: steps[index],
                evaluations: evaluations[index],
                timing: Timing {
                    millis: millis[index],
                    alone: timed_alone[index],
                },
            };
            let in_range = row.conflicts <= pairs(n)
                && empty[index] <= n
                && row.steps.max(row.evaluations) <= LARGEST;
            if !in_range || row.timing.millis <= 0.0 || (row.is_solved() && row.shortfall() > 0) {
                return Err(format!("the run with seed {seed} has impossible figures"));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}
