//! The native time of a batch on one thread: `QUERY RUNS`. Prints JSON.

use std::time::Instant;

use queens_lab::{Run, Settings};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [query, runs, ..] = &arguments[..] else {
        return eprintln!(
            "Give a run's query and a number of runs, or run `scripts/bench compare`."
        );
    };
    let settings = Settings::from_query(query).expect("valid settings");
    let seeds = 1..=runs.parse().expect("a whole number");
    let start = Instant::now();
    let outcomes: Vec<_> = seeds
        .map(|seed| Run::new(&settings.with_seed(seed)).finish())
        .collect();
    let millis = start.elapsed().as_secs_f64() * 1000.0;
    let evaluations: u64 = outcomes.iter().map(|outcome| outcome.evaluations).sum();
    println!(r#"{{"evaluations": {evaluations}, "millis": {millis}}}"#);
}
