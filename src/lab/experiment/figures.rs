//! The results as charts.

use super::statistics::sorted;
use super::{Measure, Results, Summary, Time, tables};
use crate::engine::Settings;
use crate::formats::parameters::read_real;
use crate::formats::plot::{Axis, BoxPlot, Chart, HeatMap, Lines, Plot, Series, Shape};

/// A line of shares solved has at most about this many points.
const MOST_POINTS: usize = 400;

/// One number for each cell, to be followed along a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Solved,
    PerSuccess,
    Mean(Measure),
    Median(Measure),
}

impl Statistic {
    pub const ALL: [Self; 9] = [
        Self::Mean(Measure::Evaluations),
        Self::Median(Measure::Evaluations),
        Self::Solved,
        Self::PerSuccess,
        Self::Mean(Measure::Steps),
        Self::Median(Measure::Steps),
        Self::Mean(Measure::Millis),
        Self::Mean(Measure::Conflicts),
        Self::Mean(Measure::Fitness),
    ];

    pub fn label(self) -> String {
        match self {
            Self::Solved => "Solved (%)".to_owned(),
            Self::PerSuccess => "Evaluations per success".to_owned(),
            Self::Mean(measure) => format!("Mean {}", measure.label().to_ascii_lowercase()),
            Self::Median(measure) => format!("Median {}", measure.label().to_ascii_lowercase()),
        }
    }

    /// The value, and the two ends of its band if it has one.
    fn of(self, summary: &Summary) -> (f64, Option<(f64, f64)>) {
        match self {
            Self::Solved => {
                let (low, high) = summary.solved.wilson();
                (
                    100.0 * summary.solved.value(),
                    Some((100.0 * low, 100.0 * high)),
                )
            }
            Self::PerSuccess => (summary.cost.per_success, None),
            Self::Mean(measure) => (summary.spread(measure).mean, None),
            Self::Median(measure) => {
                let spread = summary.spread(measure);
                (spread.median(), Some((spread.five[1], spread.five[3])))
            }
        }
    }

    fn measure(self) -> Option<Measure> {
        match self {
            Self::Solved => None,
            Self::PerSuccess => Some(Measure::Evaluations),
            Self::Mean(measure) | Self::Median(measure) => Some(measure),
        }
    }

    fn axis(self, log: bool) -> Axis {
        let axis = Axis::new(self.label()).log(log);
        match self {
            Self::Solved => axis.including(0.0).including(100.0),
            Self::Mean(Measure::Fitness) => axis,
            _ => axis.including(0.0),
        }
    }

    fn note(self) -> &'static str {
        match self {
            Self::PerSuccess => {
                "All evaluations spent, divided by the successes. There is no value where no run was solved."
            }
            Self::Solved => "",
            _ => ALL_RUNS,
        }
    }
}

const ALL_RUNS: &str = "Over all runs, solved or not.";

/// Whether a cell may stand beside the others in a chart of that measure.
fn is_ranked(results: &Results, cell: usize, measure: Option<Measure>) -> bool {
    let is_foreign = |summary: &Summary| summary.is_foreign;
    measure != Some(Measure::Millis)
        || !is_foreign(&results.summaries[cell])
        || results.summaries.iter().all(is_foreign)
}

/// A chart's own note, and whatever else limits what it shows of that measure in those cells.
fn note(results: &Results, cells: &[usize], own: &str, measure: Option<Measure>) -> String {
    let mut note = own.to_owned();
    if measure == Some(Measure::Millis) {
        note = tables::time_note(results, cells.iter().copied()).unwrap_or(note);
    }
    if cells.iter().any(|&cell| !is_ranked(results, cell, measure)) {
        note += " Times from Python or a file are left out, since the others are Rust's.";
    }
    if measure.is_some_and(|measure| {
        cells
            .iter()
            .any(|&cell| results.summaries[cell].unknown.contains(&measure))
    }) {
        note += " A contestant that does not count this is left out.";
    }
    if !results.is_complete() {
        note += " Not all runs have finished.";
    }
    note
}

fn time_axis(label: &str, log: bool) -> Axis {
    Axis::new(label).whole().log(log).including(0.0)
}

/// The median of the runs' least conflicts so far, in a band between the quartiles.
pub fn convergence(results: &Results, cells: &[usize], time: Time, log: bool) -> Chart {
    let series = |&cell: &usize| {
        let curve = results.summaries[cell]
            .convergence(time)
            .iter()
            .filter(|point| !log || point.time > 0.0);
        Series {
            band: curve
                .clone()
                .map(|point| (point.scores[0], point.scores[2]))
                .collect(),
            shape: Shape::Steps,
            ..Series::new(
                results.plan.cell_name(cell),
                curve.map(|point| (point.time, point.scores[1])).collect(),
            )
        }
    };
    let mut own = "Median of all runs, with a band between the quartiles. A run that has stopped keeps its last value.".to_owned();
    let settings = || cells.iter().map(|&cell| &results.plan.cells[cell].settings);
    if settings().any(|settings| settings.algorithm.has_partial_boards()) {
        own += " An empty column counts as one conflict.";
    }
    if !settings().all(Settings::is_watchable) {
        own += " Runs that cannot be watched step by step have no curve.";
    }
    Chart {
        title: "Convergence".to_owned(),
        note: note(
            results,
            cells,
            &own,
            Some(if time == Time::Steps {
                Measure::Steps
            } else {
                Measure::Evaluations
            }),
        ),
        x: time_axis(
            if time == Time::Steps {
                "Steps"
            } else {
                "Evaluations"
            },
            log,
        ),
        y: Axis::new("Fewest conflicts so far").whole().including(0.0),
        plot: Plot::Lines(Lines {
            series: cells.iter().map(series).collect(),
            band_name: "quartiles".to_owned(),
            ..Lines::default()
        }),
    }
}

/// The share of all runs that were solved within each number of evaluations.
pub fn share_solved(results: &Results, cells: &[usize], log: bool) -> Chart {
    let summaries = || cells.iter().map(|&cell| &results.summaries[cell]);
    let spreads = || summaries().map(|summary| summary.spread(Measure::Evaluations));
    let end = spreads().fold(1.0, |end, spread| spread.five[4].max(end));
    let start = if log {
        spreads()
            .fold(end, |start, spread| spread.five[0].min(start))
            .max(1.0)
    } else {
        0.0
    };
    let series = |(&cell, summary): (&usize, &Summary)| {
        let costs = &summary.costs;
        let solved = costs.iter().take_while(|cost| cost.is_finite());
        let last = solved.clone().last();
        let mut times = vec![start];
        times.extend(
            solved
                .step_by(summary.solved.successes / MOST_POINTS + 1)
                .chain(last)
                .filter(|&&cost| cost > start),
        );
        times.push(end);
        times.dedup();
        times.retain(|_| !costs.is_empty());
        let share = |time: f64| {
            (
                time,
                100.0 * costs.partition_point(|&cost| cost <= time) as f64 / costs.len() as f64,
            )
        };
        Series {
            shape: Shape::Steps,
            ..Series::new(
                results.plan.cell_name(cell),
                times.into_iter().map(share).collect(),
            )
        }
    };
    Chart {
        title: "Share solved".to_owned(),
        note: note(
            results,
            cells,
            "The share of all runs that were solved within that many evaluations.",
            Some(Measure::Evaluations),
        ),
        x: time_axis("Evaluations", log),
        y: Statistic::Solved.axis(false),
        plot: Plot::Lines(Lines {
            series: cells.iter().zip(summaries()).map(series).collect(),
            ..Lines::default()
        }),
    }
}

pub fn box_plots(results: &Results, cells: &[usize], measure: Measure, log: bool) -> Chart {
    let sample = |&cell: &usize| BoxPlot {
        name: results.plan.cell_name(cell),
        five: results.summaries[cell].spread(measure).five,
    };
    Chart {
        title: format!("Box plots of {}", measure.label().to_ascii_lowercase()),
        note: note(results, cells, ALL_RUNS, Some(measure)),
        x: Axis {
            whole: measure != Measure::Millis,
            ..Axis::new(measure.label()).log(log)
        },
        y: Axis::default(),
        plot: Plot::Boxes(
            cells
                .iter()
                .filter(|&&cell| is_ranked(results, cell, Some(measure)))
                .map(sample)
                .collect(),
        ),
    }
}

/// The values of an experiment's only sweep, if they are all numbers. Such a sweep is drawn as lines.
pub fn sweep_numbers(results: &Results) -> Option<Vec<f64>> {
    let [swept] = &results.plan.sweeps[..] else {
        return None;
    };
    swept.values.iter().map(|value| read_real(value)).collect()
}

/// A statistic along the sweeps, of which there must be one or two. With two, it is that of one contestant.
/// `log` is for the x axis, and for the y axis or the colour.
pub fn sweep(results: &Results, statistic: Statistic, contestant: usize, log: [bool; 2]) -> Chart {
    let plan = &results.plan;
    let (across, contestants) = (&plan.sweeps[0], plan.names.len());
    let value = |cell: usize| {
        let (value, band) = statistic.of(&results.summaries[cell]);
        if is_ranked(results, cell, statistic.measure()) {
            (value, band)
        } else {
            (f64::NAN, band.map(|_| (f64::NAN, f64::NAN)))
        }
    };
    let cells_of = |contestant: usize| (contestant..plan.cells.len()).step_by(contestants);
    let all: Vec<_> = (0..plan.cells.len()).collect();
    let mut chart = Chart {
        title: format!("{} by {}", statistic.label(), across.label),
        note: note(results, &all, statistic.note(), statistic.measure()),
        x: Axis::new(across.label),
        ..Chart::default()
    };
    if let Some(xs) = sweep_numbers(results) {
        let ascending = sorted(xs.clone());
        let series = |(contestant, name): (usize, &String)| {
            let mut series = Series {
                shape: Shape::Dots,
                ..Series::new(name, Vec::new())
            };
            for &x in &ascending {
                let index = xs
                    .iter()
                    .position(|other| other.total_cmp(&x).is_eq())
                    .unwrap_or(0);
                let (y, band) = value(index * contestants + contestant);
                series.points.push((x, y));
                series.band.extend(band);
            }
            series
        };
        let series: Vec<_> = plan.names.iter().enumerate().map(series).collect();
        let band_name = if statistic == Statistic::Solved {
            "95% interval"
        } else {
            "quartiles"
        };
        if !series[0].band.is_empty() {
            chart.note = format!("Bands: {band_name}. {}", chart.note);
        }
        chart.x = Axis {
            whole: xs.iter().all(|x| x.fract() == 0.0),
            ..chart.x.log(log[0])
        };
        chart.y = statistic.axis(log[1]);
        chart.plot = Plot::Lines(Lines {
            series,
            band_name: band_name.to_owned(),
            ..Lines::default()
        });
        return chart;
    }
    let (label, rows, cells): (_, _, Vec<_>) = match plan.sweeps.get(1) {
        Some(down) => {
            chart.title = format!(
                "{}: {} and {}",
                plan.names[contestant], chart.title, down.label
            );
            (
                down.label,
                down.values.clone(),
                cells_of(contestant).collect(),
            )
        }
        None => (
            "Contestant",
            plan.names.iter().rev().cloned().collect(),
            (0..contestants).rev().flat_map(cells_of).collect(),
        ),
    };
    let values = cells.into_iter().map(|cell| value(cell).0).collect();
    let colour = Axis::new(statistic.label()).log(log[1]);
    chart.y = Axis::new(label);
    chart.plot = Plot::Heat(HeatMap {
        columns: across.values.clone(),
        rows,
        values,
        colour,
    });
    chart
}
