//! The code and the logs among a class's files, and their marks.

use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Upload, Workbook};
use crate::formats::notation::decode;
use crate::lab::coding::EXERCISES;

const LOG_ENDINGS: [&str; 4] = ["txt", "log", "out", "csv"];

/// One program or log, offered for one exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submitted {
    /// Blank if it is not known.
    pub exercise: String,
    pub text: Rc<str>,
    pub is_log: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeMark {
    /// `None` if it could not be checked.
    pub has_passed: Option<bool>,
    pub sentence: String,
}

impl CodeMark {
    /// For a table's cell. `None` is a mark still to come.
    pub fn sign(mark: Option<&Self>) -> &'static str {
        match mark.map(|mark| mark.has_passed) {
            None => "…",
            Some(None) => "not checked",
            Some(Some(true)) => "✓ passed",
            Some(Some(false)) => "✗ failed",
        }
    }
}

impl Submitted {
    /// The programs in a hand-in file that belong to an exercise, one for each.
    pub(super) fn all_in(book: &Workbook) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for program in book
            .programs
            .0
            .iter()
            .filter(|program| !program.exercise.is_empty())
        {
            if all.iter().all(|other| other.exercise != program.exercise) {
                all.push(Self {
                    exercise: program.exercise.clone(),
                    text: program.code.as_str().into(),
                    is_log: false,
                });
            }
        }
        all
    }
}

impl Upload {
    fn ending(&self) -> String {
        Path::new(&self.name)
            .extension()
            .map(|it| it.to_string_lossy().to_lowercase())
            .unwrap_or_default()
    }

    pub(super) fn is_code_or_log(&self) -> bool {
        self.ending() == "py" || LOG_ENDINGS.contains(&self.ending().as_str())
    }

    /// The file as a program or a log, if its name says so and it is text. A course system's receipt has no board.
    pub(super) fn loose(&self) -> Option<Submitted> {
        let text = decode(self.bytes.as_ref().ok().filter(|_| self.is_code_or_log())?).ok()?;
        let is_log = self.ending() != "py";
        let is_json = text.trim_start().starts_with("{\"") || text.contains("queens-lab-answers");
        let has_board = || text.contains('[') || crate::formats::notation::read(&text, 8).is_ok();
        (!is_log || !is_json && has_board()).then(|| Submitted {
            exercise: self.named_exercise(),
            text: text.replace("\r\n", "\n").into(),
            is_log,
        })
    }

    /// The exercise whose id comes last in the file's path, if any does.
    pub(super) fn named_exercise(&self) -> String {
        let path = self.name.to_lowercase().replace(['_', ' '], "-");
        let found = EXERCISES
            .iter()
            .filter_map(|it| Some((path.rfind(&it.id)? + it.id.len(), it.id.len(), &it.id)));
        found.max().map(|(.., id)| id.clone()).unwrap_or_default()
    }
}
