//! The state behind the board, as plain data of a bounded size.

use serde::{Deserialize, Serialize};

use super::genetic::Encoding;
use super::notes::{Individual, Node};
use crate::board::{Board, Row, Square};

/// What an algorithm holds besides its board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    #[default]
    None,
    Landscape(Landscape),
    Population(Population),
    Tree(Tree),
    Frontier(Frontier),
}

/// The boards one move away from a local search's board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    /// Whether a move is a swap, which takes two queens to two squares.
    pub swaps: bool,
    /// How many neighbours have fewer conflicts, as many, and more.
    pub better: u64,
    pub level: u64,
    pub worse: u64,
    /// The fewest conflicts of any neighbour, and how many neighbours have so few.
    pub lowest: Option<(u64, u64)>,
    /// On a small board, each square that a queen can move to, with the conflicts there would be.
    pub squares: Vec<(Square, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Population {
    pub encoding: Encoding,
    pub size: usize,
    /// The best members first. A large population gives only its best.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub individual: Individual,
    /// One for each column without a pin. Long chromosomes are cut short.
    pub genes: Vec<Row>,
    pub board: Board,
    /// Its chance to be a given parent.
    pub share: f64,
}

/// A depth-first search, seen from where it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// The queens placed, in order.
    pub path: Vec<Square>,
    /// The safe squares at each of the last few levels of the path, in the order they are tried.
    pub siblings: Vec<Vec<Square>>,
    /// Each empty column with its number of safe squares. Empty on a large board.
    pub options: Vec<(u32, u32)>,
    /// On a tiny board, every node in the order of its visit: the k-th is placed in step k + 1.
    pub whole: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// 1 for a child of the root.
    pub depth: usize,
    pub square: Square,
    pub is_solution: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frontier {
    pub size: u64,
    /// The first few nodes in line.
    pub head: Vec<Node>,
}
