//! Typed squares and rows, rewritten from one numbering to the other.

use super::Kind;
use super::text::{items, read_squares};
use crate::board::Numbering;

/// The text of a field of this kind, for the same squares of an n x n board in another numbering.
/// What is refused in the one is refused in the other, and text that cannot be read stays as it is.
pub fn renumbered(text: &str, kind: &Kind, n: usize, from: Numbering, to: Numbering) -> String {
    let items = match kind {
        _ if from == to => None,
        Kind::Squares => squares(text, n, to),
        Kind::Rows => rows(text),
        _ => None,
    };
    items.map_or_else(|| text.to_owned(), |items| items.join(","))
}

fn squares(text: &str, n: usize, to: Numbering) -> Option<Vec<String>> {
    let shift = if to == Numbering::Textbook { 1 } else { -1 };
    let turn = |square: crate::board::Square| {
        format!(
            "{}.{}",
            i64::from(square.column) + shift,
            n as i64 - i64::from(square.row)
        )
    };
    Some(read_squares(text).ok()?.into_iter().map(turn).collect())
}

/// A list is as long as its board is wide, whatever N says so far.
fn rows(text: &str) -> Option<Vec<String>> {
    let n = items(text).count() as i64;
    let turn = |item: &str| {
        let row = match i64::from(item.parse::<i32>().ok()?) {
            -1 => -1,
            // A row off the board must not become -1, which is an empty column.
            row if row > n || row < 0 => row,
            row => n - row,
        };
        Some(row.to_string())
    };
    items(text).map(turn).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::Numbering::{Program, Textbook};
    use crate::engine::Review;
    use crate::formats::parameters::Draft;
    use crate::testing::seeded;

    #[test]
    fn the_textbooks_board_and_naucks_puzzle_keep_their_squares() {
        let to_link = |text, kind| renumbered(text, &kind, 8, Textbook, Program);
        assert_eq!(to_link("4,3,2,5,4,3,2,3", Kind::Rows), "4,5,6,3,4,5,6,5");
        assert_eq!(to_link("(2, 4) (4, 5)", Kind::Squares), "1.4,3.3");
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn typed_text_and_its_link_mean_the_same_or_are_both_refused(
            pins in r"([0-5]\.[0-5](,[0-5]\.[0-5])?)?", start in r"((-1|[0-5])(,(-1|[0-5])){2,3})?",
        ) {
            let draft = |pins: &str, start: &str| {
                Draft::from_query("algorithm=annealing&n=4").with("pins", pins).with("start", start)
            };
            let typed = Review::numbered(&draft(&pins, &start), Textbook);
            let to_link = |text, kind| renumbered(text, &kind, 4, Textbook, Program);
            let linked = Review::of(&draft(&to_link(&pins, Kind::Squares), &to_link(&start, Kind::Rows)));
            prop_assert_eq!(typed.problems.is_empty(), linked.problems.is_empty());
            prop_assert_eq!(typed.settings.draft(), linked.settings.draft());
        }
    }
}
