//! The figures of one cell. Every one of them counts the unsolved runs too.

use super::curve::Quartiles;
use super::statistics::{Cost, Proportion, Spread, sorted};
use super::{RunRecord, Sample, Time};
use crate::algorithms::Stop;
use crate::engine::Settings;

/// A quantity that each run has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    Steps,
    #[default]
    Evaluations,
    Millis,
    Conflicts,
    Fitness,
}

impl Measure {
    pub const ALL: [Self; 5] = [
        Self::Steps,
        Self::Evaluations,
        Self::Millis,
        Self::Conflicts,
        Self::Fitness,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Evaluations => "Evaluations",
            Self::Millis => "Time (ms)",
            Self::Conflicts => "Final conflicts",
            Self::Fitness => "Final fitness",
        }
    }

    fn of(self, row: &RunRecord, n: usize) -> f64 {
        match self {
            Self::Steps => row.steps as f64,
            Self::Evaluations => row.evaluations as f64,
            Self::Millis => row.timing.millis,
            Self::Conflicts => row.shortfall() as f64,
            Self::Fitness => row.fitness(n) as f64,
        }
    }
}

/// A sample in a few numbers. One that does not exist is NaN.
#[derive(Clone, Debug)]
pub struct Summary {
    pub solved: Proportion,
    /// How many of the unsolved runs stopped for each reason.
    pub failures: Vec<(Stop, usize)>,
    /// All evaluations spent, divided by the successes.
    pub cost: Cost,
    /// Whether runs of the time sample lack times of their own, as they may in a saved file, so that
    /// only the mean time is known.
    pub timed_in_blocks: bool,
    /// Whether some runs ended with empty columns.
    pub has_empty_columns: bool,
    /// Each run's evaluations in ascending order, infinite if it is unsolved.
    /// Empty for an algorithm that counts none.
    pub(super) costs: Vec<f64>,
    /// The measures that its runs do not have.
    pub unknown: Vec<Measure>,
    /// Whether its runs were made outside the engine, so that their times say nothing of the algorithm.
    pub is_foreign: bool,
    spreads: [Spread; Measure::ALL.len()],
    convergence: [Vec<Quartiles>; 2],
}

impl Summary {
    /// Time is that of the runs before the `timed_runs`th.
    pub fn of(sample: &Sample, settings: &Settings, timed_runs: usize) -> Self {
        let rows = &sample.rows[..];
        let unknown: Vec<_> = Measure::ALL
            .into_iter()
            .filter(|&measure| !rows.is_empty() && !sample.knows(measure, settings))
            .collect();
        let counted_rows = if unknown.contains(&Measure::Evaluations) {
            &[]
        } else {
            rows
        };
        let is_foreign = settings.foreign().is_some();
        let timed_rows = if is_foreign {
            rows
        } else {
            sample.timed(timed_runs)
        };
        let timed_in_blocks = timed_rows.iter().any(|row| !row.timing.alone);
        let spreads = Measure::ALL.map(|measure| {
            let rows = match measure {
                _ if unknown.contains(&measure) => &[],
                Measure::Millis => timed_rows,
                _ => rows,
            };
            let spread = Spread::of(&sorted(
                rows.iter()
                    .map(|row| measure.of(row, settings.n()))
                    .collect(),
            ));
            if measure == Measure::Millis && timed_in_blocks {
                Spread::mean_only(spread.mean)
            } else {
                spread
            }
        });
        let mut failures: Vec<(Stop, usize)> = Vec::new();
        for row in rows.iter().filter(|row| !row.is_solved()) {
            match failures.iter_mut().find(|failure| failure.0 == row.stop) {
                Some(failure) => failure.1 += 1,
                None => failures.push((row.stop, 1)),
            }
        }
        let solved = Proportion {
            successes: rows.iter().filter(|row| row.is_solved()).count(),
            trials: rows.len(),
        };
        let cost = |row: &RunRecord| {
            if row.is_solved() {
                row.evaluations as f64
            } else {
                f64::INFINITY
            }
        };
        let curve = |time: Time, measure: Measure| {
            let end = spreads[measure as usize].five[4] as u64;
            // A run that cannot be watched has no score until its end.
            if settings.is_watchable() && !unknown.contains(&measure) {
                sample.curves[time as usize].quartiles(rows.len(), end)
            } else {
                Vec::new()
            }
        };
        Self {
            solved,
            failures,
            cost: Cost::of(
                counted_rows
                    .iter()
                    .map(|row| (row.evaluations as f64, row.is_solved())),
            ),
            timed_in_blocks,
            has_empty_columns: rows.iter().any(|row| row.empty > 0),
            costs: sorted(counted_rows.iter().map(cost).collect()),
            convergence: [
                curve(Time::Evaluations, Measure::Evaluations),
                curve(Time::Steps, Measure::Steps),
            ],
            spreads,
            unknown,
            is_foreign,
        }
    }

    pub fn spread(&self, measure: Measure) -> &Spread {
        &self.spreads[measure as usize]
    }

    pub(super) fn convergence(&self, time: Time) -> &[Quartiles] {
        &self.convergence[time as usize]
    }
}
