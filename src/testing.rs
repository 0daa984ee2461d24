//! What the unit tests share. The answers here use none of the engine's counters.

use proptest::test_runner::{Config, RngSeed};

use crate::algorithms::Algorithm;
use crate::board::{Board, Puzzle, Square};
use crate::engine::Settings;
use crate::formats::parameters::{Draft, Kind};

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Conflicts, by looking at every pair.
pub fn attacking_pairs(queens: &[Square]) -> u64 {
    let later = |(index, a): (usize, &Square)| {
        queens[index + 1..]
            .iter()
            .filter(|&&b| a.attacks(b))
            .count() as u64
    };
    queens.iter().enumerate().map(later).sum()
}

/// Every solution of a small puzzle, in order, by trying every row of every column.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Board> {
    let mut partial: Vec<Vec<Square>> = vec![Vec::new()];
    for column in 0..puzzle.n() as u32 {
        let allowed: Vec<_> = (0..puzzle.n() as u32)
            .map(|row| Square::new(column, row))
            .filter(|square| !puzzle.blocked().contains(square))
            .filter(|&square| !puzzle.pins().iter().any(|pin| pin.attacks(square)))
            .collect();
        let mut longer = Vec::new();
        for queens in &partial {
            for &square in &allowed {
                if !queens.iter().any(|queen| queen.attacks(square)) {
                    longer.push([queens.as_slice(), &[square]].concat());
                }
            }
        }
        partial = longer;
    }
    let rows = |queens: Vec<Square>| Board(queens.iter().map(|queen| queen.row).collect());
    partial.into_iter().map(rows).collect()
}

/// An algorithm with these settings: once as they are, and once for each other value of each choice.
/// Blocked squares rule out swaps.
pub fn variants(algorithm: &Algorithm, query: &str) -> Vec<Settings> {
    let draft = Draft::from_query(query).with("algorithm", algorithm.id);
    let read = |draft: &Draft| {
        Settings::from_draft(draft).unwrap_or_else(|problem| panic!("{draft}: {problem}"))
    };
    let plain = read(&draft);
    let mut all = vec![plain.clone()];
    for field in plain.fields.iter().filter(|field| field.key != "algorithm") {
        if let Kind::Choice(choices) = &field.kind {
            let others = choices
                .iter()
                .filter(|choice| choice.id != field.value.to_string());
            let is_open = plain.puzzle.blocked().is_empty();
            let others = others.filter(|choice| is_open || choice.id != "swap");
            all.extend(others.map(|choice| read(&draft.clone().with(field.key, choice.id))));
        }
    }
    all
}
