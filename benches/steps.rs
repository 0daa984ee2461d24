//! Times unwatched runs. Each argument is a link's query; prints nanoseconds per evaluation as JSON.

use std::time::Instant;

use queens_lab::{Run, Settings};

const SECONDS_PER_ROUND: f64 = 0.02;
const ROUNDS: usize = 5;

/// Runs the seeds from 0 on, for about one round's time.
fn round(settings: &Settings) -> f64 {
    let (start, mut evaluations, mut seed) = (Instant::now(), 0, 0);
    while start.elapsed().as_secs_f64() < SECONDS_PER_ROUND {
        evaluations += Run::new(&settings.with_seed(seed)).finish().evaluations;
        seed += 1;
    }
    start.elapsed().as_secs_f64() * 1e9 / evaluations as f64
}

fn main() {
    let queries = std::env::args().skip(1).filter(|query| query != "--bench");
    let fastest = |query: String| {
        let settings = Settings::from_query(&query).expect("valid settings");
        (0..ROUNDS)
            .map(|_| round(&settings))
            .fold(f64::INFINITY, f64::min)
    };
    println!("{:?}", queries.map(fastest).collect::<Vec<_>>());
}
