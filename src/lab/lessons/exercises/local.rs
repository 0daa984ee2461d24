//! Questions on hill climbing and annealing.

use super::Stage;
use super::stage::Moment;
use crate::algorithms::Picture;
use crate::algorithms::annealing::Gambled;
use crate::algorithms::local_search::notes::Tried;
use crate::algorithms::picture::Landscape;
use crate::board::{Attacks, Board, Square};
use crate::engine::Frame;
use crate::formats::numbers::with_decimals;
use crate::formats::words::counted;
use crate::lab::lessons::{Input, Question};

/// A move that a step tried, with the conflicts before and after it.
pub struct Shift {
    from: Square,
    pub to: Square,
    before: u64,
    pub after: u64,
}

pub fn shift(moment: &Moment) -> Option<Shift> {
    let tried: &Tried = moment.notes.find()?;
    let (from, to) = tried.next.by.paths(&tried.board).next()?;
    (from != to).then_some(Shift {
        from,
        to,
        before: tried.before,
        after: tried.next.conflicts,
    })
}

pub fn landscape(frame: &Frame) -> Option<&Landscape> {
    match &frame.explanation.picture {
        Picture::Landscape(landscape) => Some(landscape),
        _ => None,
    }
}

/// The attackers that a column's queen would leave by going to that square, and those she would meet.
fn exchange(board: &Board, to: Square) -> (u64, u64) {
    let (attacks, column) = (Attacks::of(&board.0), to.column as usize);
    let left = attacks.against(column, board.0[column]);
    (left.into(), attacks.on(column, to.row).into())
}

fn arithmetic(stage: &Stage, board: &Board, to: Square, after: u64) -> String {
    let (left, met) = exchange(board, to);
    format!(
        "Going to {}, the queen leaves {} and meets {met}: {} − {left} + {met} = {after}.",
        stage.square(to),
        counted(left, "attacker"),
        board.conflicts()
    )
}

pub fn move_score(stage: &mut Stage) -> Option<Question> {
    let moment = stage.moment(8, &|moment| {
        shift(moment).is_some_and(|shift| {
            let (left, met) = exchange(&moment.before.board, shift.to);
            left > 0 && met > 0 && left != met
        })
    })?;
    let (shift, board) = (shift(&moment)?, &moment.before.board);
    let (before, (left, met)) = (shift.before, exchange(board, shift.to));
    let prompt = format!(
        "This board has {}. How many will it have if the queen on {} moves to row {}?",
        counted(before, "conflict"),
        stage.square(shift.from),
        stage.row(shift.to.row)
    );
    let mut question = stage.question(&moment.after, Input::Number, prompt);
    let figure = question.show(board);
    (figure.ringed, figure.target) = (Some(shift.from), Some(shift.to));
    question.accept(shift.after);
    let leaves = format!("She leaves {} behind.", counted(left, "attacker"));
    question.slip(
        before - left,
        format!("{leaves} But her new square is attacked too."),
    );
    question.slip(
        before + met,
        format!(
            "She meets {}. But she also leaves some behind.",
            counted(met, "attacker")
        ),
    );
    question.hint =
        format!("{leaves} Count those of her new square, along its row and both diagonals.");
    question.working = arithmetic(stage, board, shift.to, shift.after);
    Some(question)
}

pub fn best_move(stage: &mut Stage) -> Option<Question> {
    pick_move(stage, false)
}

pub fn sideways_move(stage: &mut Stage) -> Option<Question> {
    pick_move(stage, true)
}

/// Two columns are left for the student to score. They hold every best move.
fn pick_move(stage: &mut Stage, sideways: bool) -> Option<Question> {
    let moment = stage.moment(12, &|moment| {
        shift(moment).is_some_and(|shift| (shift.after == shift.before) == sideways)
    })?;
    let (shift, board) = (shift(&moment)?, &moment.before.board);
    let squares = &landscape(&moment.before)?.squares;
    let best = || squares.iter().filter(|square| square.1 == shift.after);
    let first = shift.to.column;
    let spare = stage.random.below_except(stage.n, first as usize) as u32;
    let mut columns = best().map(|square| square.0.column);
    let second = columns.find(|&column| column != first).unwrap_or(spare);
    if columns.any(|column| column != first && column != second) {
        return None;
    }
    let (task, lack) = if sideways {
        (
            "No move lowers that. Find a sideways move.",
            "A sideways move would add none.",
        )
    } else {
        (
            "Where does steepest ascent move a queen?",
            "Another move does better.",
        )
    };
    let prompt = format!(
        "This board has {}. {task} A number gives the conflicts after moving its column's queen there; columns {} and {} are yours to work out.",
        counted(shift.before, "conflict"),
        stage.column(first.min(second)),
        stage.column(first.max(second))
    );
    let mut question = stage.question(&moment.after, Input::Square(stage.n), prompt);
    let mut labels = Vec::new();
    for &(square, after) in squares {
        let fault = || format!("{} {lack}", arithmetic(stage, board, square, after));
        question.judge(square, (after != shift.after).then(fault));
        let is_hidden = square.column == first || square.column == second;
        labels.push((
            square,
            if is_hidden {
                "?".to_owned()
            } else {
                after.to_string()
            },
        ));
    }
    question.show(board).labels = labels;
    question.hint = "A queen is there already. Choose the square that one should move to.".into();
    question.working = arithmetic(stage, board, shift.to, shift.after);
    let tied = best().filter(|square| square.0 != shift.to);
    let tied: Vec<_> = tied.map(|square| stage.square(square.0)).collect();
    if !tied.is_empty() {
        question.working += &[" Just as good: ", &tied.join("; "), "."].concat();
    }
    Some(question)
}

/// One student in two gets a local minimum.
pub fn outlook(stage: &mut Stage) -> Option<Question> {
    let wanted = [0..=0, 1..=5][stage.variant % 2].clone();
    let moment = stage.moment(12, &|moment| {
        landscape(&moment.before)
            .is_some_and(|around| around.level > 0 && wanted.contains(&around.better))
    })?;
    let (board, around) = (&moment.before.board, landscape(&moment.before)?);
    let prompt = "A number gives the conflicts after moving its column's queen there. How many of these moves would improve the board, if any?";
    let mut question = stage.question(&moment.before, Input::Number, prompt.to_owned());
    let label = |&(square, after): &(Square, u64)| (square, after.to_string());
    question.show(board).labels = around.squares.iter().map(label).collect();
    question.accept(around.better);
    let has = format!("The board has {}", counted(board.conflicts(), "conflict"));
    question.slip(
        around.better + around.level,
        format!("{has}. A move that leaves as many is no improvement."),
    );
    question.hint = format!("{has}. Count the numbers below that.");
    let outlook = match around.better {
        0 => "This is a local minimum, and the climb is stuck.",
        _ => "The climb goes on.",
    };
    question.working = format!(
        "{has}. Moves to fewer: {}. To as many: {}. To more: {}. {outlook}",
        around.better, around.level, around.worse
    );
    Some(question)
}

pub fn evaluations(stage: &mut Stage) -> Option<Question> {
    let moment = stage.moment(6, &|moment| {
        moment.after.steps > 1 && shift(moment).is_some()
    })?;
    let (n, moves, total) = (stage.n as u64, moment.after.steps, moment.after.evaluations);
    let (first, each) = (
        stage.opening().evaluations,
        total - moment.before.evaluations,
    );
    let prompt = format!(
        "Steepest ascent on {n} × {n} scored its first board, and has since made {moves} moves. How many evaluations is that in all?"
    );
    let mut question = stage.question(&moment.after, Input::Number, prompt);
    question.accept(total);
    let others = format!("Each of the {n} queens has {} other rows to go to.", n - 1);
    question.slip(
        total - first,
        format!(
            "The moves cost {}. The first board was scored too.",
            total - first
        ),
    );
    question.hint = format!("Before each move it scores every neighbour. {others}");
    question.working = format!(
        "{others} So a move costs {each} evaluations, and {first} + {moves} × {each} = {total}."
    );
    Some(question)
}

pub fn acceptance(stage: &mut Stage) -> Option<Question> {
    let gamble = |moment: &Moment| {
        let &Gambled {
            temperature,
            probability,
            drawn,
            ..
        } = moment.notes.find()?;
        (0.05..0.9)
            .contains(&probability)
            .then_some([temperature, probability, drawn])
    };
    let moment = stage.moment(40, &|moment| gamble(moment).is_some())?;
    let ([temperature, probability, drawn], shift) = (gamble(&moment)?, shift(&moment)?);
    let [t, chance, draw] = [temperature, probability, drawn].map(|value| with_decimals(value, 3));
    let (before, after) = (shift.before, shift.after);
    let prompt = format!(
        "At T = {t}, annealing tries a move that takes the conflicts from {before} to {after}. What is the chance that it keeps the move?"
    );
    let mut question = stage.question(&moment.after, Input::Percent, prompt);
    let figure = question.show(&moment.before.board);
    (figure.ringed, figure.target) = (Some(shift.from), Some(shift.to));
    question.accept_about(100.0 * probability);
    let formula = format!(
        "d = {after} − {before} = {0}, so the chance is exp(−{0} / {t})",
        after - before
    );
    question.slip(
        (100.0 - 100.0 * probability).round() as u64,
        format!("That is the chance of refusing it. Here {formula}."),
    );
    question.hint = format!("Here {formula}.");
    let fate = if moment.after.board == moment.before.board {
        "not below that, and refused"
    } else {
        "below that, and kept"
    };
    question.working =
        format!("Here {formula} = {chance}. This run drew {draw}, which is {fate} the move.");
    Some(question)
}
