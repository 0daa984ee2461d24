//! What holds for every generation of a genetic algorithm. A log may show only each one's best board.

use super::Foul;
use super::recorded::{RecordedRun, RecordedStep};
use crate::algorithms::BreedRules;
use crate::board::Fragment::RowNumber;
use crate::board::{Board, Phrase, Square, Tone, phrase};
use crate::formats::words::counted;

/// Unless the size `is_stated`, the first generation's is the right one.
pub fn fouls(run: &RecordedRun, rules: BreedRules, is_stated: bool) -> Vec<Foul> {
    let first = run.steps[0].boards.len();
    let size = if is_stated && first > 1 {
        rules.size
    } else {
        first
    };
    let mut fouls = Vec::new();
    for (step, generation) in run.steps.iter().enumerate() {
        let members = generation.boards.len();
        // A single board among populations is the best, printed on its own.
        if members != size && members > 1 {
            fouls.push(Foul::at(
                step,
                format!(
                    "has {}, but the population is {size}.",
                    counted(members as u64, "individual")
                ),
            ));
        }
        if let Some((member, words)) = generation
            .boards
            .iter()
            .enumerate()
            .find_map(|(member, board)| Some((member, flaw(board, rules)?)))
        {
            let board = &generation.boards[member];
            let is_at_fault = |queen: &_| member == 0 && shares_a_row(board, *queen);
            fouls
                .push(Foul::at(step, words).ringing(board.queens().filter(is_at_fault), Tone::Bad));
        }
        let before = step.checked_sub(1).map(|before| &run.steps[before]);
        fouls.extend(
            before
                .filter(|_| rules.keeps_the_best)
                .and_then(|before| lost_elite(step, before, generation)),
        );
    }
    fouls
}

fn shares_a_row(board: &Board, queen: Square) -> bool {
    board
        .queens()
        .any(|other| other.row == queen.row && other != queen)
}

fn flaw(board: &Board, rules: BreedRules) -> Option<Phrase> {
    if board.queens().count() < board.n() {
        return Some(phrase!["has an individual with an empty column."]);
    }
    let repeated = board
        .queens()
        .filter(|_| rules.has_permutations)
        .find(|&queen| shares_a_row(board, queen))?;
    Some(phrase![
        "has an individual that uses row ",
        RowNumber(repeated.row),
        " more than once, and so is no permutation."
    ])
}

fn lost_elite(step: usize, before: &RecordedStep, now: &RecordedStep) -> Option<Foul> {
    let (before, now) = (before.best().conflicts(), now.best().conflicts());
    (now > before).then(|| {
        Foul::at(
            step,
            format!(
                "has lost the best individual: the fewest conflicts rose from {before} to {now}."
            ),
        )
    })
}
