//! Boards to and from text.
//!
//! [`read`] cleans the text, collects everything in it that looks like a board, and gives each
//! way in which those can be read. [`Notation::write`] is its inverse.

mod brackets;
mod candidate;
mod chess;
mod csplib;
mod error;
mod file;
mod grid;
mod lines;
mod list;
mod models;
mod pairs;
mod text;
mod token;
mod write;

pub use error::ReadError;
pub use file::{decode, decode_lines, ending};

use serde::{Deserialize, Serialize};

use crate::board::{Layout, Numbering};
use crate::formats::words::grouped;
use error::TextFault;
use text::Text;

/// The largest board that is read.
pub const MAX_N: usize = 1_000_000;

/// The longest text that is read. It leaves 32 bytes for each of a million queens.
pub const MAX_BYTES: usize = 32_000_000;

/// The most lines that are read: room for a million pairs with each number and bracket on its own.
const MAX_LINES: usize = 5 * MAX_N;

/// Enough text for more 8 x 8 grids than are read.
const TRIAL_BYTES: usize = 1_500_000;

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Rows,
    RowsFromOne,
    Spreadsheet,
    Digits,
    Binary,
    SquareNumbers,
    Grid,
    Matrix,
    Chess,
    Fen,
    Pairs,
    Csplib,
}

impl Notation {
    pub const ALL: [Self; 12] = [
        Self::Rows,
        Self::RowsFromOne,
        Self::Spreadsheet,
        Self::Digits,
        Self::Binary,
        Self::SquareNumbers,
        Self::Grid,
        Self::Matrix,
        Self::Chess,
        Self::Fen,
        Self::Pairs,
        Self::Csplib,
    ];

    /// The name that scripts see.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// The name that people see.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Rows => ("rows", "Rows from 0"),
            Self::RowsFromOne => ("rows-from-1", "Rows from 1"),
            Self::Spreadsheet => ("csv", "Spreadsheet row"),
            Self::Digits => ("digits", "Digit string"),
            Self::Binary => ("binary", "Binary genes"),
            Self::SquareNumbers => ("square-numbers", "Square numbers"),
            Self::Grid => ("grid", "Grid"),
            Self::Matrix => ("matrix", "Matrix of 0 and 1"),
            Self::Chess => ("chess", "Chess squares"),
            Self::Fen => ("fen", "FEN"),
            Self::Pairs => ("pairs", "(x, y) pairs"),
            Self::Csplib => ("csplib", "CSPLib"),
        }
    }
}

/// One way to understand a piece of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub notation: Notation,
    /// What was assumed, in a sentence.
    pub how: String,
    pub layout: Layout,
    /// Whether it takes bare numbers to count from 1 at the bottom.
    pub is_textbook: bool,
}

/// A board in the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundBoard {
    /// Where it starts, from 1.
    pub line: usize,
    /// Likeliest first, all different, and never none.
    pub readings: Vec<Reading>,
}

impl FoundBoard {
    /// The readings in the order in which to offer them to someone who uses a numbering.
    pub fn ranked(&self, numbering: Numbering) -> Vec<&Reading> {
        let notation = self.readings[0].notation;
        let is_bare = matches!(
            notation,
            Notation::Rows | Notation::RowsFromOne | Notation::Pairs
        );
        let follows = is_bare && numbering == Numbering::Textbook;
        // Four squares that fill a 4 x 4 board are likelier that than the corner of a larger one.
        let is_sizeless = matches!(notation, Notation::Pairs | Notation::Chess);
        let mut ranked: Vec<_> = self.readings.iter().collect();
        ranked.sort_by_key(
            |Reading {
                 layout,
                 is_textbook,
                 ..
             }| {
                let is_full = is_sizeless && layout.queens.len() == layout.n;
                (!is_full, !(follows && *is_textbook))
            },
        );
        ranked
    }
}

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    /// Never empty.
    pub boards: Vec<FoundBoard>,
    /// What was left out, in sentences.
    pub notes: Vec<String>,
}

/// Reads every board in a text. `n` is the size for notations that do not carry one.
///
/// Time and memory are linear in the length of the text.
pub fn read(text: &str, n: usize) -> Result<Contents, ReadError> {
    check_length(text.len())?;
    if ["\n", "\r"]
        .iter()
        .any(|end| text.matches(end).nth(MAX_LINES).is_some())
    {
        let limit = grouped(MAX_LINES as u64);
        return Err(ReadError::new(format!(
            "the text has more than {limit} lines; paste only the boards you want"
        )));
    }
    let text = Text::clean(text);
    search(text.as_str(), n)
        .map_err(|fault| text.locate(fault))
        .and_then(|candidates| candidates.choose(&text))
}

/// Refuses a text or file past [`MAX_BYTES`], so that it need not be loaded.
pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(ReadError::new(format!(
        "the text is longer than the limit of {} MB, which is room for a list of a million queens",
        MAX_BYTES / 1_000_000
    )))
}

/// Lets each reader claim its part of the text, the most distinctive notations first.
fn search(text: &str, n: usize) -> Result<candidate::Candidates, TextFault> {
    let mut found = candidate::Candidates::default();
    if csplib::find(text, &mut found)? {
        return Ok(found);
    }
    let size = pairs::Size::of(text, n);
    // A flood of small grids shows in its beginning, so the rest need not be searched.
    if text.len() > 2 * TRIAL_BYTES {
        let mut trial = candidate::Candidates::default();
        let mut head = text.as_bytes()[..TRIAL_BYTES].iter();
        let end = head.rposition(|&byte| byte == b'\n').unwrap_or(0);
        claim_pictures(&text[..end], size, &mut trial);
        if trial.is_full() {
            return Ok(trial);
        }
    }
    let rest = claim_pictures(text, size, &mut found);
    if found.is_full() {
        return Ok(found);
    }
    let mut tokens = token::split(&rest)?;
    pairs::find_named(&mut tokens, size, &mut found);
    let mut loose = brackets::find(&tokens, size, &mut found);
    lines::find(&mut loose, size, &mut found);
    chess::find_squares(&tokens, size, &mut found);
    Ok(found)
}

/// Runs the readers that work on characters rather than tokens, and returns the text that they leave.
fn claim_pictures(text: &str, size: pairs::Size, found: &mut candidate::Candidates) -> String {
    let readers: [fn(&str, pairs::Size, &mut candidate::Candidates); 5] = [
        |text, _, found| chess::find_fen(text, found),
        |text, _, found| grid::find_drawn(text, grid::Ink::Symbols, found),
        |text, _, found| grid::find_drawn(text, grid::Ink::Bits, found),
        models::find,
        |text, _, found| grid::find(text, found),
    ];
    let mut rest = text.to_owned();
    for reader in readers {
        if !found.is_full() {
            reader(&rest, size, found);
            found.erase_from(&mut rest);
        }
    }
    rest
}

#[cfg(test)]
mod tests;
