//! Writes a huge board as a list, a slice at a time, so that the page never holds the whole text.

use std::fmt::Write;
use std::ops::Range;

use js_sys::{Array, Int32Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag};

use crate::board::Row;

/// Rows in one part of the file: a millisecond or two of writing.
const SLICE: u32 = 1 << 16;
const ROWS_PER_LINE: u32 = 16;

/// The rows of some columns, copied out of the browser's array.
pub fn rows_of(board: &Int32Array, columns: Range<u32>) -> Vec<Row> {
    let rows = board.subarray(columns.start, columns.end).to_vec();
    rows.into_iter().map(i32::cast_unsigned).collect()
}

/// A JSON list of rows, part of the way through being written.
#[derive(Default)]
pub struct ListWriter {
    /// Blobs, which the browser may keep on disk.
    parts: Array,
    pub written: u32,
}

impl ListWriter {
    /// Writes one more slice. After the last it gives the file.
    pub fn write_on(&mut self, board: &Int32Array) -> Result<Option<Blob>, JsValue> {
        let n = board.length();
        let columns = self.written..n.min(self.written + SLICE);
        self.written = columns.end;
        let mut text = String::new();
        for (column, row) in columns.clone().zip(rows_of(board, columns)) {
            text.push_str(match column {
                0 => "[",
                _ if column % ROWS_PER_LINE == 0 => ",\n",
                _ => ",",
            });
            let _ = write!(text, "{}", row.cast_signed());
        }
        if self.written == n {
            text.push_str("]\n");
        }
        let part = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        self.parts.push(&part);
        if self.written < n {
            return Ok(None);
        }
        let options = BlobPropertyBag::new();
        options.set_type("application/json");
        Blob::new_with_blob_sequence_and_options(&self.parts, &options).map(Some)
    }
}
