//! What the app's JSON files have in common: a format and a version, checked before the rest.
//!
//! Each refusal is a sentence without its subject, to follow the file's name.

use std::borrow::Cow;

use serde::Deserialize;

use crate::notation;

/// A kind of file.
pub struct Envelope {
    pub format: &'static str,
    pub version: u64,
    /// What to say of a file of another kind.
    pub foreign: &'static str,
}

/// What every version of every file has.
#[derive(Deserialize)]
struct Label {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

impl Envelope {
    /// The JSON in a file of this format and version.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, str>, String> {
        fn trimmed(text: &str) -> &str {
            text.trim_start_matches('\u{feff}').trim()
        }
        // Windows programs may have saved the file again in another encoding.
        let text: Cow<str> = match str::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => trimmed(text).into(),
            _ => trimmed(&notation::decode(bytes).map_err(|_| self.foreign)?)
                .to_owned()
                .into(),
        };
        if !text.starts_with('{') {
            return Err(self.foreign.to_owned());
        }
        let Label { format, version } =
            serde_json::from_str(&text).map_err(|error| unreadable(&error))?;
        match version {
            _ if format != self.format => Err(self.foreign.to_owned()),
            0 => Err(damaged("it has no version")),
            _ if version > self.version => Err(format!(
                "was saved by a newer Queens Lab, as version {version}. This one reads version {}.",
                self.version
            )),
            _ => Ok(text),
        }
    }
}

pub fn damaged(cause: &str) -> String {
    format!("is damaged: {}.", cause.trim_end_matches('.'))
}

pub fn unreadable(error: &serde_json::Error) -> String {
    if error.is_eof() {
        damaged("it ends too early")
    } else {
        damaged(&error.to_string().chars().take(200).collect::<String>())
    }
}
