//! How large an experiment may be, and how many workers its runs leave memory for.

use std::ops::RangeInclusive;

use super::curve::Curve;
use super::plan::{Cell, Plan};
use super::sample::{BEST_BOARDS, RunRecord};
use crate::engine::Settings;
use crate::formats::words::{counted, grouped};

/// The most runs of one cell.
pub const MOST_RUNS: usize = 200_000;
/// The most runs in all. A spreadsheet holds little more.
const MOST_ROWS: usize = 1_000_000;
const MOST_CELLS: usize = 1000;
/// A time of its own costs a short run some milliseconds, so about this many runs get one in all,
const TIMED_ROWS: usize = 2000;
/// and so many of each cell.
const TIMED_RUNS: RangeInclusive<usize> = 5..=100;
const MEGABYTE: u64 = 1 << 20;
pub const MOST_RESULT_BYTES: u64 = 320 * MEGABYTE;
/// What the runs under way may take together.
const MOST_WORKING_BYTES: u64 = 1024 * MEGABYTE;

impl Plan {
    /// How many runs of each cell, from the first, make up the sample of times.
    pub fn timed_runs(&self) -> usize {
        let share = TIMED_ROWS / self.cells.len();
        share
            .clamp(*TIMED_RUNS.start(), *TIMED_RUNS.end())
            .min(self.runs)
    }

    pub(super) fn check_counts(&self) -> Result<(), String> {
        let cells = self.names.len() * self.shape()[0] * self.shape()[1];
        let too_many = |count: usize, what: &str, most: usize, remedy: &str| {
            let (count, most) = (grouped(count as u64), grouped(most as u64));
            Err(format!(
                "That makes {count} {what}, and there is memory for {most}. Use fewer {remedy}."
            ))
        };
        if cells > MOST_CELLS {
            too_many(
                cells,
                "combinations of contestant and values",
                MOST_CELLS,
                "values",
            )
        } else if cells * self.runs > MOST_ROWS {
            too_many(
                cells * self.runs,
                "runs in all",
                MOST_ROWS,
                "runs, contestants or values",
            )
        } else {
            Ok(())
        }
    }

    /// The memory that the results could take.
    pub fn result_bytes(&self) -> u64 {
        let runs = self.runs as u64;
        let bytes = |cell: &Cell| {
            let n = cell.settings.n() as u64;
            // A random board has fewer than n conflicts, and few runs still improve after 2^24 evaluations.
            let curves = 2 * Curve::most_bytes(runs, n, 1 << 24);
            runs * size_of::<RunRecord>() as u64 + runs.min(BEST_BOARDS as u64) * 4 * n + curves
        };
        self.cells.iter().map(bytes).sum()
    }

    pub(super) fn check_memory(&self) -> Result<(), String> {
        let bytes = self.result_bytes();
        if bytes <= MOST_RESULT_BYTES {
            return Ok(());
        }
        let (needed, most) = (
            grouped(bytes.div_ceil(MEGABYTE)),
            MOST_RESULT_BYTES / MEGABYTE,
        );
        Err(format!(
            "The results could take {needed} MB of memory, and the limit is {most} MB. Use smaller boards or fewer values."
        ))
    }
}

/// Refuses a series of runs whose seeds would go past the last one.
pub fn check_seeds(first_seed: u32, runs: usize) -> Result<(), String> {
    let most = u32::MAX - (runs - 1) as u32;
    if first_seed <= most {
        return Ok(());
    }
    Err(format!(
        "With {} the first seed can be at most {}.",
        counted(runs as u64, "run"),
        grouped(most.into())
    ))
}

/// How many of the `wanted` workers can run these settings side by side without exhausting memory.
pub fn workers_for(settings: &Settings, wanted: usize) -> usize {
    ((MOST_WORKING_BYTES / settings.memory()) as usize).clamp(1, wanted)
}
