//! How columns, rows and counts are written for a reader.

use super::{Row, Square};

/// Where the numbering of rows and columns starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// From 0, with row 0 at the top, as programs do.
    #[default]
    Program,
    /// From 1, with row 1 at the bottom, as the textbook does.
    Textbook,
}

impl Numbering {
    /// The number shown for a column.
    pub fn column(self, column: u32) -> u32 {
        match self {
            Self::Program => column,
            Self::Textbook => column + 1,
        }
    }

    /// The number shown for a row of an n x n board.
    pub fn row(self, row: Row, n: usize) -> u32 {
        match self {
            Self::Program => row,
            Self::Textbook => n as u32 - row,
        }
    }

    /// "column 3, row 5"
    pub fn square(self, square: Square, n: usize) -> String {
        let (column, row) = (self.column(square.column), self.row(square.row, n));
        format!("column {column}, row {row}")
    }
}

/// A count with its thousands apart: "1,250,000".
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// A count with its noun, whose plural takes an s: "1 step", "1,200 steps".
pub fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// A count of tenths, hundredths and so on, with all its decimals: 1,250 hundredths are "12.50".
pub fn fixed_point(count: u64, decimals: u32) -> String {
    let (unit, width) = (10_u64.pow(decimals), decimals as usize);
    format!("{}.{:0width$}", count / unit, count % unit)
}

/// The text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
