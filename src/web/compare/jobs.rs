//! What the Compare page has workers do.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::experiment::export::json;
use crate::experiment::{Sample, Stopwatch};
use crate::run::Settings;
use crate::web::browser::clock;
use crate::web::worker::{Job, Reporter};

thread_local! {
    pub static STOPWATCH: Stopwatch<'static> = Stopwatch::new(&clock::now);
}

/// Some consecutive runs, as they travel to a worker.
#[derive(Serialize, Deserialize)]
pub struct Runs {
    /// The settings of run 0.
    query: String,
    pub numbers: Range<u32>,
}

impl Runs {
    pub fn new(first: &Settings, numbers: &Range<usize>) -> Self {
        Self {
            query: first.draft().to_string(),
            numbers: numbers.start as u32..numbers.end as u32,
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::from_query(&self.query).expect("valid settings read back from their link")
    }
}

/// Makes a block of an experiment's runs.
#[derive(Serialize, Deserialize)]
pub struct MakeSample(pub Runs);

impl Job for MakeSample {
    const NAME: &'static str = "make-sample";
    type Progress = ();
    type Output = Sample;

    fn run(self, _: &mut Reporter<()>) -> Sample {
        STOPWATCH.with(|stopwatch| Sample::make(&self.0.settings(), self.0.numbers, stopwatch))
    }
}

/// Reads and checks a saved experiment, which may hold a million runs.
#[derive(Serialize, Deserialize)]
pub struct ReadFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for ReadFile {
    const NAME: &'static str = "read-experiment";
    type Progress = ();
    type Output = Result<(String, Vec<Sample>), String>;

    fn run(self, _: &mut Reporter<()>) -> Self::Output {
        json::read(&self.0)
    }
}
