//! Hand-in files and stored progress, as this and every later release must read them.

use super::{ask, diligent};
use crate::lab::lessons::marks::AnswerMark;
use crate::lab::lessons::{MarkTotals, Marks, Shelf, Workbook};

const HAND_IN: &str = include_str!("../../../../tests/fixtures/answers-v1.json");
const STORED: &str = include_str!("../../../../tests/fixtures/progress-v1.txt");
/// For each question, every right answer for the seeds 0, 1, 2 and so on.
const KEY: &str = include_str!("../../../../tests/fixtures/answer-key-v1.txt");

fn read(text: &str) -> Result<Workbook, String> {
    Workbook::from_file(text.as_bytes())
}

fn totals(book: &Workbook) -> (usize, usize, usize) {
    let count = MarkTotals::of(&Marks::of(book).0);
    (count.answered, count.first, count.last)
}

#[test]
fn a_file_of_version_1_marks_as_it_always_did() {
    let book = read(HAND_IN).unwrap();
    assert_eq!((&book.name[..], book.seed), ("Zoë", 2024));
    assert_eq!(totals(&book), (26, 17, 23));
}

#[test]
fn a_seed_sets_the_questions_that_it_always_did() {
    for line in KEY.lines() {
        let (id, answers) = line.split_once(' ').unwrap();
        for (seed, right) in (0..).zip(serde_json::from_str::<Vec<Vec<Vec<u32>>>>(answers).unwrap())
        {
            assert_eq!(ask(id, seed).right, right, "{id} with seed {seed}");
        }
    }
    assert_eq!(KEY.lines().count(), 26);
}

#[test]
fn progress_of_version_1_opens_and_marks_as_it_always_did() {
    let shelf = Shelf::read(STORED, 0);
    assert_eq!((shelf.open.seed, totals(&shelf.open)), (7, (2, 1, 2)));
    assert_eq!(shelf.others, [diligent("Second", 8)]);
}

#[test]
fn the_first_try_is_kept_beside_the_last() {
    let mut book = diligent("A", 5);
    let attempt = book.answers[0].clone();
    assert_eq!((&attempt.first[..], attempt.tries), (&[99][..], 2));
    book.record(&attempt.question, attempt.last.clone());
    assert_eq!(book.answers[0], attempt);
    let [late, prompt] = [false, true].map(|first| Some(AnswerMark { first, last: true }));
    assert_eq!(Marks::of(&book).in_lesson(0), [None, late, prompt]);
}

#[test]
fn any_name_comes_back_from_its_file() {
    for name in ["", "=1+1", "\"Q\" \\ <b>", "李 小龙 👑", "two\n\nlines"] {
        let book = diligent(name, u32::MAX);
        assert_eq!(read(&book.to_file()).as_ref(), Ok(&book));
        assert_eq!(Shelf::read(&book.to_file(), 0).open, book);
    }
    assert_eq!(
        diligent("Zoë O'N/..", 4).file_name(),
        "queens-answers-zoë-o-n-4.json"
    );
}

#[test]
fn a_file_that_notepad_saved_again_reads_the_same() {
    let text = HAND_IN.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let saved: [Vec<u8>; 5] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.chars().map(|c| c as u8).collect(),
    ];
    for bytes in saved {
        assert_eq!(Workbook::from_file(&bytes), Ok(read(HAND_IN).unwrap()));
    }
}

#[test]
fn marks_come_from_the_answers_and_not_from_what_a_file_claims() {
    let boastful = HAND_IN.replace("\"tries\"", "\"right\": true, \"tries\"");
    assert_eq!(totals(&read(&boastful).unwrap()), (26, 17, 23));
    let borrowed = read(&HAND_IN.replace("2024", "2025")).unwrap();
    assert!(totals(&borrowed).2 < 8);
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let twice = HAND_IN.replace("puzzle/fitness", "puzzle/list");
    for (text, expected) in [
        ("", "is not a hand-in file"),
        ("My answers: 4, 12", "is not a hand-in file"),
        (
            "{\"format\": \"queens-lab-experiment\", \"version\": 1}",
            "is not a hand-in file",
        ),
        (&HAND_IN[..300], "is damaged: it ends too early."),
        (
            &HAND_IN.replace("\"version\": 1", "\"version\": 2"),
            "a newer Queens Lab, as version 2",
        ),
        (&HAND_IN.replace("2024", "-1"), "`seed` on line 5"),
        (
            &HAND_IN.replace("\"tries\": 2", "\"tries\": 1"),
            "has more answers than tries",
        ),
        (&twice, "\"puzzle/list\" is answered twice"),
    ] {
        assert!(
            read(text).unwrap_err().contains(expected),
            "{:?}",
            read(text)
        );
    }
}

#[test]
fn changing_the_seed_or_the_student_loses_no_answers() {
    let mut shelf = Shelf::read(&diligent("A", 1).to_file(), 0);
    shelf.turn_to(2);
    assert_eq!((&shelf.open.name[..], shelf.open.answers.len()), ("A", 0));
    shelf.put(diligent("B", 3));
    shelf = Shelf::read(&shelf.write(), 0);
    shelf.switch(&diligent("A", 1));
    assert_eq!(
        (shelf.open, shelf.others),
        (diligent("A", 1), vec![diligent("B", 3)])
    );
}

#[test]
fn work_from_another_device_joins_the_work_here() {
    let mut here = Workbook::new(1);
    here.name = "A".to_owned();
    here.record("puzzle/conflicts", vec![99]);
    here.record("a-star/cost", vec![9]);
    let mut shelf = Shelf::read(&here.to_file(), 0);
    shelf.resume(diligent("A", 1));
    shelf.resume(here);
    assert_eq!((shelf.open.answers.len(), shelf.others.len()), (3, 0));
    assert_eq!(shelf.open.answers[0], diligent("A", 1).answers[0]);
}

#[test]
fn what_a_later_release_stored_is_left_as_it_is() {
    let later = HAND_IN.replace("\"version\": 1", "\"version\": 2");
    let shelf = Shelf::read(&later, 5);
    assert_eq!(shelf.open, Workbook::new(5));
    assert!(Shelf::read(&shelf.write(), 0).write().ends_with(&later));
}

#[test]
fn a_link_with_a_seed_does_not_open_another_students_answers() {
    let mut shelf = Shelf::read(&diligent("Ada", 5).to_file(), 0);
    shelf.put(diligent("Bob", 9));
    shelf.turn_to(5);
    assert_eq!((shelf.open.owner(), shelf.open.answers.len()), ("Bob", 0));
    assert!(shelf.others.contains(&diligent("Ada", 5)));
}

#[test]
fn two_students_without_names_stay_apart_on_one_seed() {
    let (first, mut second) = (diligent("", 5), Workbook::new(5));
    second.record("a-star/cost", vec![9]);
    let mut shelf = Shelf::read(&first.to_file(), 0);
    shelf.put(second.clone());
    shelf.switch(&first);
    assert_eq!((shelf.open, shelf.others), (first, vec![second]));
}

#[test]
fn another_answer_from_a_file_counts_as_the_next_try() {
    let (mut here, mut home) = (Workbook::new(1), Workbook::new(1));
    here.record("a-star/cost", vec![8]);
    home.record("a-star/cost", vec![9]);
    here.merge(home);
    let attempt = &here.answers[0];
    assert_eq!(
        (attempt.first[0], attempt.last[0], attempt.tries),
        (8, 9, 2)
    );
}
