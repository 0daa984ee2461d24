//! What a step reports about itself when someone is watching.

use serde::{Deserialize, Serialize};

use crate::board::{Row, Square};

/// One thing that a step did. The page's sentence, lit lines and marks are all made from these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// Neighbouring boards were scored: so many in all, of which so many were `equally_good`
    /// candidates for the move, or none.
    Surveyed {
        scored: u64,
        equally_good: u64,
    },
    /// A column was picked from so many whose queens are attacked.
    PickedAttacked {
        column: u32,
        attacked: u64,
    },
    Tried {
        change: Change,
        before: u64,
        after: u64,
        kept: bool,
    },
    /// A move that was no worse was kept, as the `count`-th in a row.
    Sideways {
        count: u64,
        limit: u64,
    },
    /// A move for the worse was left to chance.
    Gambled {
        temperature: f64,
        probability: f64,
        drawn: f64,
    },
    Cooled,
    /// So many steps in a row have brought no gain.
    Failed {
        count: u64,
        limit: u64,
    },
    Restarted {
        conflicts: u64,
    },
    /// An unsettled row was offered to the next column. If `safe`, its queen settled on this square.
    Offered {
        square: Square,
        safe: bool,
    },
    /// No row fitted `column`, so the queen of the column `settled` was drawn to swap rows with.
    Drew {
        column: u32,
        settled: u32,
        both_safe: bool,
    },

    /// A queen was taken back.
    Retreated(Square),
    /// The next column was chosen for having the fewest safe squares.
    Chose {
        column: u32,
        options: u32,
    },
    /// A queen was placed, after passing over so many squares of her column.
    Placed {
        square: Square,
        passed: u32,
    },
    /// Forward checking struck out so many squares, and perhaps left a column with none.
    Checked {
        struck: u32,
        emptied: Option<u32>,
    },

    /// A node left the frontier.
    Taken(Node),
    /// Its successors entered the frontier, except those seen before.
    Expanded {
        added: u64,
        duplicates: u64,
    },

    Born(Box<Birth>),
    /// The generation ended: who left, and the best conflicts before and after.
    Survived {
        left: Vec<Individual>,
        before: u32,
        after: u32,
    },
}

/// A move of a local search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// The queen on this square goes to another row.
    Shift(Square, Row),
    /// The queens on these squares trade rows.
    Swap(Square, Square),
}

/// A partial board that A* has reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The queens added, in order. Their number is g.
    pub path: Vec<Square>,
    pub conflicts: u64,
    pub h: f64,
    /// What the frontier is ordered by: g + h, or one of them alone.
    pub f: f64,
}

/// A member of a population. Members are numbered from 1 in order of birth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Individual {
    pub id: u64,
    pub conflicts: u32,
}

/// The making of one child. Long chromosomes are cut short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Birth {
    pub child: Individual,
    pub parents: [Parent; 2],
    /// `None` if the child is a copy of its first parent.
    pub cuts: Option<Vec<usize>>,
    /// The genes after crossover, each with whether it came from the first parent.
    pub inherited: Vec<(Row, bool)>,
    pub mutated: bool,
    pub after_mutation: Vec<Row>,
    pub improvement: Option<Improvement>,
}

/// A parent, and how it came to be picked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parent {
    pub individual: Individual,
    pub genes: Vec<Row>,
    pub pick: Pick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// By a spin of a wheel on which it had this share.
    Wheel(f64),
    /// As the best or second best of these.
    Contest(Vec<Individual>),
}

/// What local improvement did to a child.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Improvement {
    pub conflicts_before: u32,
    pub tries: u64,
    pub genes: Vec<Row>,
}

/// The part of an algorithm that a line of pseudocode stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Never lit, as for a line that only opens a loop.
    None,
    Start,
    Pick,
    Try,
    /// A move for the better.
    Keep,
    /// A move that is no worse.
    Accept,
    Refuse,
    Sideways,
    Gamble,
    Cool,
    Restart,
    Settle,
    /// A swap with a settled queen was tried.
    Repair,
    /// That swap was made.
    Mend,
    Retreat,
    Check,
    Expand,
    Cross,
    Copy,
    Mutate,
    Improve,
    Survive,
    Solved,
    GiveUp,
}

impl Note {
    /// Whether this note lights the lines with that cue.
    pub fn gives(&self, cue: Cue) -> bool {
        match (self, cue) {
            (Self::Tried { before, after, .. }, Cue::Keep) => after < before,
            (Self::Tried { before, after, .. }, Cue::Accept) => after <= before,
            (Self::Tried { kept, .. }, Cue::Refuse) => !kept,
            (Self::Offered { safe, .. }, Cue::Settle) => *safe,
            (Self::Drew { both_safe, .. }, Cue::Mend) => *both_safe,
            (Self::Born(birth), Cue::Cross) => birth.cuts.is_some(),
            (Self::Born(birth), Cue::Copy) => birth.cuts.is_none(),
            (Self::Born(birth), Cue::Mutate) => birth.mutated,
            (Self::Born(birth), Cue::Improve) => birth.improvement.is_some(),
            (
                Self::Surveyed { .. }
                | Self::PickedAttacked { .. }
                | Self::Offered { .. }
                | Self::Chose { .. }
                | Self::Taken(_)
                | Self::Born(_),
                Cue::Pick,
            )
            | (Self::Tried { .. } | Self::Placed { .. }, Cue::Try)
            | (Self::Sideways { .. }, Cue::Sideways)
            | (Self::Gambled { .. }, Cue::Gamble)
            | (Self::Cooled, Cue::Cool)
            | (Self::Restarted { .. }, Cue::Restart)
            | (Self::Drew { .. }, Cue::Repair)
            | (Self::Retreated(_), Cue::Retreat)
            | (Self::Checked { .. }, Cue::Check)
            | (Self::Expanded { .. }, Cue::Expand)
            | (Self::Survived { .. }, Cue::Survive) => true,
            _ => false,
        }
    }
}
