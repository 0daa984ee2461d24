//! Several students and seeds in one browser.

use super::{ask, diligent, shelf_of, totals};
use crate::lab::lessons::{Shelf, Workbook};

/// A new student gives one answer under a seed.
fn sit_down(shelf: &mut Shelf, name: &str, seed: u32, question: &str) -> Workbook {
    shelf.start_anew(None);
    shelf.rename(name);
    shelf.record(seed, question, vec![99]);
    shelf.open(Some(seed))
}

fn labels(shelf: &Shelf) -> Vec<String> {
    shelf_of(&shelf.write())
        .begun()
        .map(Workbook::label)
        .collect()
}

#[test]
fn a_new_student_never_gets_the_earlier_ones_answers_by_a_seed() {
    for (earlier, later) in [("Ada", ""), ("", ""), ("", "Bob"), ("Ada", "Ada")] {
        let mut shelf = shelf_of("");
        let first = sit_down(&mut shelf, earlier, 7, "a-star/cost");
        shelf.start_anew(None);
        shelf.rename(later);
        shelf = shelf_of(&shelf.write());
        assert_eq!(shelf.open(Some(7)).answers, []);
        shelf.record(7, "puzzle/fitness", vec![1]);
        shelf.switch(&first);
        assert_eq!((shelf.open(Some(7)), shelf.begun().count()), (first, 2));
    }
}

#[test]
fn a_link_with_a_seed_leaves_the_usual_workbook_the_usual_one() {
    let mut shelf = shelf_of("");
    let own = sit_down(&mut shelf, "Ada", 1, "a-star/cost");
    assert_eq!(shelf.open(Some(7)).label(), "Ada: seed 7, 0 answers");
    shelf.record(7, "puzzle/fitness", vec![1]);
    assert_eq!(shelf.open(None), own);
    shelf.turn_to(7);
    assert_eq!(shelf.open(None).label(), "Ada: seed 7, 1 answer");
    assert_eq!(shelf.open(Some(1)), own);
}

#[test]
fn a_name_labels_all_of_one_students_work_and_nobody_elses() {
    let mut shelf = shelf_of("");
    sit_down(&mut shelf, "", 7, "a-star/cost");
    sit_down(&mut shelf, "", 7, "a-star/cost");
    shelf.record(8, "a-star/cost", vec![1]);
    shelf.rename("Bob");
    shelf.record(7, "puzzle/fitness", vec![1]);
    assert_eq!(
        labels(&shelf),
        [
            "Bob: seed 7, 2 answers",
            "Bob: seed 8, 1 answer",
            "(no name): seed 7, 1 answer"
        ]
    );
}

#[test]
fn a_right_answer_is_not_overwritten_from_a_stale_tab() {
    let mut shelf = shelf_of("");
    let id = "puzzle/fitness";
    shelf.record(7, id, ask(id, 7).right.remove(0));
    shelf.record(7, id, vec![99]);
    assert_eq!(totals(&shelf.open(None)), (1, 1, 1));
}

#[test]
fn stored_workbooks_without_keys_are_one_students_only_under_one_name() {
    let books = [("Ada", 1), ("Bob", 2), ("ada", 3), ("", 4), ("Ada", 1)];
    let files = books.map(|(name, seed)| diligent(name, seed).to_file());
    let shelf = shelf_of(&shelf_of(&files.join("\n")).write());
    let answers = [1, 2, 3, 4].map(|seed| shelf.open(Some(seed)).answers.len());
    assert_eq!((answers, shelf.begun().count()), ([2, 0, 2, 0], 5));
}

#[test]
fn a_file_finds_its_workbook_after_a_change_of_name_and_of_student() {
    let mut shelf = shelf_of("");
    let mut file = sit_down(&mut shelf, "Ada", 7, "a-star/cost");
    file.record("puzzle/fitness", vec![1]);
    shelf.rename("Ada King");
    sit_down(&mut shelf, "Ada", 7, "puzzle/list");
    assert_eq!(
        shelf.resume(file),
        "Added 1 answer. Now open is Ada King: seed 7, 2 answers."
    );
    assert_eq!(labels(&shelf)[1], "Ada: seed 7, 1 answer");
}

#[test]
fn work_begun_on_another_device_joins_only_the_present_students() {
    let home = sit_down(&mut shelf_of(""), "ada", 7, "puzzle/fitness");
    let mut shelf = shelf_of("");
    sit_down(&mut shelf, "Ada", 7, "a-star/cost");
    let mut after_a_namesake = shelf.clone();
    shelf.resume(home.clone());
    assert_eq!(labels(&shelf), ["Ada: seed 7, 2 answers"]);

    after_a_namesake.start_anew(Some(7));
    assert_eq!(
        after_a_namesake.resume(home),
        "Opened ada: seed 7, 1 answer."
    );
    assert_eq!(after_a_namesake.begun().count(), 2);
}

#[test]
fn a_file_without_a_key_is_known_by_name_and_seed() {
    let mut shelf = shelf_of("");
    sit_down(&mut shelf, "Ada", 7, "a-star/cost");
    shelf.start_anew(None);
    for name in ["Ada", "Bob", "Ada"] {
        shelf.resume(diligent(name, 7));
    }
    assert_eq!(
        labels(&shelf),
        ["Ada: seed 7, 3 answers", "Bob: seed 7, 2 answers"]
    );
}

#[test]
fn work_that_was_split_can_be_joined() {
    let mut shelf = shelf_of("");
    let named = sit_down(&mut shelf, "Ada", 7, "a-star/cost");
    sit_down(&mut shelf, "", 7, "puzzle/fitness");
    shelf.join(&named);
    assert_eq!(shelf.join(&named), "That workbook is no longer here.");
    assert_eq!(labels(&shelf), ["Ada: seed 7, 2 answers"]);
}

#[test]
fn removing_work_leaves_no_trace_and_opens_nobody_elses() {
    let mut shelf = shelf_of("");
    let ada = sit_down(&mut shelf, "Ada", 7, "a-star/cost");
    let bob = sit_down(&mut shelf, "Bob", 7, "a-star/cost");
    shelf.record(8, "a-star/cost", vec![1]);
    shelf.remove(&bob);
    assert_eq!(shelf.open(Some(7)).label(), "Bob: seed 7, 0 answers");
    shelf.leave(Some(7));
    assert_eq!(shelf.open(None).label(), "(no name): seed 7, 0 answers");
    assert!(!shelf.write().contains("Bob"));
    shelf.remove(&ada);
    assert!(!shelf.write().contains("Ada"));
}
