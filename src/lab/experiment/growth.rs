//! How a cost grows over a sweep of n: as a power of n, or exponentially.

use super::figures::Statistic;
use super::statistics::Regression;
use super::{Measure, Results, Subset};
use crate::algorithms::Stop;
use crate::formats::numbers::with_decimals;
use crate::formats::table::Table;
use crate::formats::words::{counted, listed};

/// Both fits for each contestant.
#[derive(PartialEq)]
pub struct Growth {
    pub table: Table,
    /// One for each contestant whose runs met a limit.
    pub warnings: Vec<String>,
}

impl Growth {
    pub const METHOD: &str = "Least squares on the logarithms of the values above 0, with a 95% interval in brackets. \
        R² is 1 for a perfect fit. A fit describes these sizes, and proves nothing about larger ones.";

    /// `None` unless the statistic is a cost, and some contestant has it at three sizes.
    pub fn of(results: &Results, statistic: Statistic, subset: Subset) -> Option<Self> {
        statistic
            .measure()
            .filter(|measure| !matches!(measure, Measure::Conflicts | Measure::Fitness))?;
        let (mut rows, mut warnings) = (Vec::new(), Vec::new());
        for (name, cells) in series(results)? {
            let point = |&cell: &usize| {
                let value = statistic.of(&results.summaries[cell], subset).0;
                (value > 0.0).then(|| {
                    (
                        results.plan.cells[cell].settings.n() as f64,
                        libm::log(value),
                    )
                })
            };
            if let Some(fits) = fits(&cells.iter().filter_map(point).collect::<Vec<_>>()) {
                warnings.extend(warning(results, &name, &cells));
                rows.push([name].into_iter().chain(fits).collect());
            }
        }
        let title = format!("Growth of {}", statistic.title(subset).to_lowercase());
        let header = [
            "Contestant",
            "Fits better",
            "As a power",
            "R²",
            "As an exponential",
            "R²",
        ];
        (!rows.is_empty()).then(|| Self {
            table: Table::new(&title, &header, 2, rows),
            warnings,
        })
    }

    /// The same as paragraphs, for a plot's small print.
    pub fn in_words(&self) -> impl Iterator<Item = String> {
        let sentence = |row: &Vec<String>| {
            format!(
                "{}: grows as {} with R² {}, or as {} with R² {}.",
                row[0], row[2], row[3], row[4], row[5]
            )
        };
        self.table
            .rows
            .iter()
            .map(sentence)
            .chain(self.warnings.iter().cloned())
    }
}

/// The names and cells of what differs only in n, if n is swept.
fn series(results: &Results) -> Option<Vec<(String, Vec<usize>)>> {
    let plan = &results.plan;
    let other = 1 - plan.sweeps.iter().position(|swept| swept.key == "n")?;
    let mut series: Vec<(_, Vec<_>)> = Vec::new();
    for (index, cell) in plan.cells.iter().enumerate() {
        let mut name = plan.names[cell.contestant].clone();
        match plan.sweeps.get(other) {
            Some(swept) if cell.uses(swept.key) => {
                name = format!(
                    "{name}, {} = {}",
                    swept.key.replace('_', " "),
                    swept.values[cell.point[other]]
                )
            }
            _ if cell.point[other] > 0 => continue,
            _ => {}
        }
        let key = (cell.contestant, name);
        match series.iter_mut().find(|known| known.0 == key) {
            Some(known) => known.1.push(index),
            None => series.push((key, vec![index])),
        }
    }
    Some(
        series
            .into_iter()
            .map(|((_, name), cells)| (name, cells))
            .collect(),
    )
}

/// The table's columns, from points of n and the logarithm of a cost.
fn fits(points: &[(f64, f64)]) -> Option<[String; 5]> {
    let on_log_n: Vec<_> = points
        .iter()
        .map(|&(n, cost)| (libm::log(n), cost))
        .collect();
    let (power, exponential) = (Regression::of(&on_log_n)?, Regression::of(points)?);
    let written = |fit: Regression, map: fn(f64) -> f64, decimals| {
        [fit.slope, fit.interval.0, fit.interval.1].map(|value| with_decimals(map(value), decimals))
    };
    let [exponent, least, most] = written(power, |slope| slope, 2);
    // A base near 1 needs more digits to tell it from 1.
    let [base, low, high] = written(
        exponential,
        libm::exp,
        if exponential.slope.abs() < 0.1 { 4 } else { 2 },
    );
    Some([
        if power.explained >= exponential.explained {
            "Power"
        } else {
            "Exponential"
        }
        .to_owned(),
        format!("n^{exponent} ({least} to {most})"),
        with_decimals(power.explained, 3),
        format!("{base}^n ({low} to {high})"),
        with_decimals(exponential.explained, 3),
    ])
}

fn warning(results: &Results, name: &str, cells: &[usize]) -> Option<String> {
    let (mut runs, mut sizes) = (0, Vec::new());
    for &cell in cells {
        let failures = results.summaries[cell].failures.iter();
        let cut_off = failures.filter(|(stop, _)| {
            matches!(
                stop,
                Stop::StepLimit | Stop::EvaluationLimit | Stop::MemoryLimit
            )
        });
        let count: usize = cut_off.map(|(_, count)| count).sum();
        runs += count as u64;
        sizes.extend((count > 0).then(|| results.plan.cells[cell].settings.n().to_string()));
    }
    (runs > 0).then(|| {
        format!(
            "{name}: at n = {}, {} stopped at a limit. That distorts the fit, and can hide how fast the cost grows. Raise the limit, or sweep smaller boards.",
            listed(&sizes),
            counted(runs, "run")
        )
    })
}
