//! An algorithm in a few lines, each of which knows when to light up.

use super::Cue;

/// Lines of text, indented by leading spaces. A line is lit when a note of the step gives its cue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pseudocode(pub Vec<(Cue, &'static str)>);

impl Pseudocode {
    pub fn line(mut self, cue: Cue, text: &'static str) -> Self {
        self.0.push((cue, text));
        self
    }

    /// A line that only some settings have.
    pub fn line_if(self, present: bool, cue: Cue, text: &'static str) -> Self {
        if present { self.line(cue, text) } else { self }
    }
}
