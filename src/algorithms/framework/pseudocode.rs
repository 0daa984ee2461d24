//! An algorithm in a few lines, each of which knows when to light up. `flowchart.rs` has the grammar.

use super::Stop;

/// Names the part of an algorithm that a line stands for. Its notes light the line by that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue(pub &'static str);

/// The cues that the run itself gives.
impl Cue {
    /// Never lit, as for a line that only opens a loop.
    pub const NONE: Self = Self("none");
    pub const START: Self = Self("start");
    pub const SOLVED: Self = Self("solved");
    /// The search is stuck, or has proved that there is no solution.
    pub const GIVE_UP: Self = Self("give up");

    /// A limit that the run sets has no line of the algorithm's.
    pub fn of_ending(stop: Stop) -> Option<Self> {
        match stop {
            Stop::Solved => Some(Self::SOLVED),
            Stop::Stuck | Stop::NoSolution => Some(Self::GIVE_UP),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pseudocode(Vec<(Cue, &'static str)>);

impl Pseudocode {
    pub fn line(mut self, cue: Cue, text: &'static str) -> Self {
        self.0.push((cue, text));
        self
    }

    /// A line that only some settings have.
    pub fn line_if(self, present: bool, cue: Cue, text: &'static str) -> Self {
        if present { self.line(cue, text) } else { self }
    }

    /// The lines, indented by leading spaces.
    pub fn lines(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|&(_, text)| text)
    }

    pub fn lit_by(&self, cues: &[Cue]) -> Vec<usize> {
        let is_lit = |&line: &usize| cues.contains(&self.0[line].0);
        (0..self.0.len()).filter(is_lit).collect()
    }
}
