//! A file that is offered as a hand-in.

use super::Workbook;
use crate::formats::words::grouped;

/// Room for a thousand answers. The whole course takes about 2 KB.
pub const MOST_FILE_BYTES: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Upload {
    pub name: String,
    /// Its contents, or a sentence that names the file and says why it was not read.
    pub bytes: Result<Vec<u8>, String>,
}

impl Upload {
    /// `cause` follows the file's name in a sentence.
    pub(super) fn refused(name: String, cause: &str) -> Self {
        let bytes = Err(format!("{name} {cause}"));
        Self { name, bytes }
    }

    /// Fails with a sentence that names the file.
    pub fn workbook(&self) -> Result<Workbook, String> {
        let bytes = self.bytes.as_ref()?;
        check_size(bytes.len() as u64)
            .and_then(|()| Workbook::from_file(bytes))
            .map_err(|cause| format!("{} {cause}", self.name))
    }

    /// Whether files are a class's to mark, and not one student's to go on from.
    pub fn are_of_a_class(files: &[Self]) -> bool {
        let mut names = files
            .iter()
            .filter_map(|file| Some(file.workbook().ok()?.plain_name()));
        files.iter().any(Self::is_archive)
            || names
                .next()
                .is_some_and(|first| names.any(|name| name != first))
    }
}

pub(super) fn check_size(bytes: u64) -> Result<(), String> {
    if bytes <= MOST_FILE_BYTES.into() {
        return Ok(());
    }
    let (size, limit) = (grouped(bytes), grouped(MOST_FILE_BYTES.into()));
    Err(format!(
        "is too large: it has {size} bytes, and the limit is {limit}."
    ))
}
