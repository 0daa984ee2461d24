//! Every run as a row of CSV, for a spreadsheet or for pandas.

use crate::engine::Settings;
use crate::formats::parameters::{Kind, Section, Value};
use crate::formats::table::{BYTE_ORDER_MARK, Csv, Dialect};
use crate::lab::experiment::{Plan, Results, RunRecord};

const ROWS_PER_PIECE: usize = 5000;
const OUTCOME_KEYS: [&str; 12] = [
    "seed",
    "stop",
    "solved",
    "conflicts",
    "fitness",
    "empty_columns",
    "steps",
    "evaluations",
    "millis",
    "timed",
    "in_time_sample",
    "attacking_pairs",
];

/// One piece of the file, or `None` past the last. The first is the header.
pub fn piece(results: &Results, dialect: Dialect, index: usize) -> Option<String> {
    let (plan, keys) = (&results.plan, setting_keys(&results.plan));
    let mut csv = Csv::for_spreadsheets(dialect);
    let Some(index) = index.checked_sub(1) else {
        csv.value("contestant");
        csv.values(keys);
        csv.values(OUTCOME_KEYS);
        csv.end_row();
        return Some(BYTE_ORDER_MARK.to_owned() + &csv.finish());
    };
    let cells = plan.cells.iter().zip(&results.samples);
    let mut pieces = cells.flat_map(|(cell, sample)| {
        sample
            .rows
            .chunks(ROWS_PER_PIECE)
            .map(move |rows| (cell, sample, rows))
    });
    let (cell, sample, rows) = pieces.nth(index)?;
    let timed = sample.timed(plan.timed_runs()).last().map(|row| row.run);
    for row in rows {
        csv.text(&plan.names[cell.contestant]);
        for key in &keys {
            write_setting(&mut csv, &cell.settings, key);
        }
        write_outcome(&mut csv, plan, &cell.settings, row, Some(row.run) <= timed);
        csv.end_row();
    }
    Some(csv.finish())
}

/// The keys of the settings that have an effect on some cell.
fn setting_keys(plan: &Plan) -> Vec<&'static str> {
    let mut keys = Vec::new();
    for field in plan
        .cells
        .iter()
        .flat_map(|cell| cell.settings.fields.iter())
    {
        let used = field.section != Section::Unused && field.value != Value::Blank;
        let swept = plan.sweeps.iter().any(|swept| swept.key == field.key);
        if (used || swept) && field.key != "seed" && !keys.contains(&field.key) {
            keys.push(field.key);
        }
    }
    keys
}

fn write_setting(csv: &mut Csv, settings: &Settings, key: &str) {
    let field = settings.fields.iter().find(|field| field.key == key);
    match field.map(|field| (&field.kind, &field.value)) {
        // Without its brackets, a spreadsheet would take the square 1.10 for the number 1.1.
        Some((Kind::Squares | Kind::Rows, Value::Text(list))) => csv.text(&format!("[{list}]")),
        Some((_, value)) => csv.value(value),
        None => csv.blank(),
    }
}

/// The fields that [`OUTCOME_KEYS`] names.
fn write_outcome(csv: &mut Csv, plan: &Plan, settings: &Settings, row: &RunRecord, is_timed: bool) {
    csv.value(plan.seed(row.run));
    csv.value(row.stop.id());
    csv.value(u8::from(row.is_solved()));
    csv.value(row.shortfall());
    csv.value(row.fitness(settings.n()));
    csv.value(row.empty);
    csv.value(row.steps);
    if settings.algorithm.can.count_evaluations {
        csv.value(row.evaluations);
    } else {
        csv.blank();
    }
    csv.value(row.timing.millis);
    csv.value(if row.timing.alone { "alone" } else { "block" });
    csv.value(u8::from(is_timed));
    csv.value(row.conflicts);
}
