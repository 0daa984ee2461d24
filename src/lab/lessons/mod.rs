//! Lessons as data, and the checking of their questions.
//!
//! A [`Lesson`] is read from its file. Each of its [`Exercise`]s becomes a [`Question`] for a seed,
//! by running the engine. A [`Workbook`] holds one student's answers and never a mark: [`Marks`]
//! come from asking the questions again. A [`Shelf`] is the workbooks in one browser, and a [`Class`]
//! is many workbooks, marked.

mod archive;
mod class;
mod exercises;
mod input;
mod lesson;
mod link;
#[cfg(test)]
mod markdown;
mod marks;
mod merge;
mod programs;
mod prose;
mod question;
mod roll;
mod shelf;
mod submitted;
mod upload;
mod workbook;

use std::sync::LazyLock;

pub use class::{Class, Student};
pub use exercises::Exercise;
pub use input::{Answer, Input};
pub use lesson::Lesson;
pub use link::{Destination, LearnLink};
pub use marks::{MarkTotals, Marks};
pub use programs::Programs;
pub use prose::{Passage, Styled};
pub use question::{Figure, Question, Strip, Watch};
pub use shelf::Shelf;
pub use submitted::{CodeMark, Submitted};
pub use upload::{MOST_FILE_BYTES, Upload};
pub use workbook::{Attempt, Workbook};

macro_rules! files {
    ($($id:literal,)*) => {
        &[$(($id, include_bytes!(concat!(env!("OUT_DIR"), "/", $id, ".lines")))),*]
    };
}

/// The files in `course/`, as `build.rs` read them, in the order of the course. A name is part of links and of hand-in files.
const FILES: &[(&str, &[u8])] = files![
    "puzzle",
    "hill-climbing",
    "escaping",
    "backtracking",
    "a-star",
    "generation",
    "encoding",
    "experiment",
    "arc-consistency",
    "tabu-and-beam",
];

/// Every lesson. One whose file has a mistake says so in place of its text.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |&(id, bytes): &(&'static str, &'static [u8])| {
        let lines = postcard::from_bytes(bytes).expect("the build script wrote them");
        Lesson::read(id, lines).unwrap_or_else(|mistake| Lesson::broken(id, mistake))
    };
    FILES.iter().map(read).collect()
});

/// The exercises of all lessons, in order.
pub fn exercises() -> impl Iterator<Item = &'static Exercise> {
    LESSONS.iter().flat_map(|lesson| &lesson.exercises)
}

#[cfg(test)]
mod tests;
