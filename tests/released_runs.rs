//! Released settings give the same runs for ever, down to the order of their random draws.
//!
//! The fixture was recorded in a browser from the build of commit d3358d3, over every choice and
//! operator, with pins, blocked squares and start boards, for n from 1 to 100. A line holds a query
//! and then: stop, steps, evaluations, conflicts, a digest of the board, and the tallies.

use queens_lab::{Outcome, Run, Settings};

fn summary(outcome: &Outcome) -> String {
    let rows = outcome.board.to_rows().into_iter();
    let digest = rows.fold(0, |digest, row| (digest * 131 + row + 1) % 1_000_003);
    let mut words = vec![
        outcome.stop.id().to_owned(),
        outcome.steps.to_string(),
        outcome.evaluations.to_string(),
        outcome.conflicts.to_string(),
        digest.to_string(),
    ];
    words.extend(outcome.tallies.iter().map(|tally| tally.count.to_string()));
    words.join(" ")
}

#[test]
fn released_settings_give_the_released_runs() {
    let lines: Vec<_> = include_str!("fixtures/released-runs.txt").lines().collect();
    assert!(lines.len() > 1000);
    for line in lines {
        let (query, released) = line.split_once(' ').unwrap();
        let outcome = Run::new(&Settings::from_query(query).unwrap()).finish();
        // Tallies that were added since come last.
        let found = summary(&outcome);
        assert!(
            format!("{found} ").starts_with(&format!("{released} ")),
            "{query}: {found}"
        );
    }
}
