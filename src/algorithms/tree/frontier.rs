//! The nodes that A* has reached: a priority queue of those waiting, and the tree of those expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use crate::algorithms::Ending;
use crate::board::Square;

/// A node is the queen that it adds to its parent's board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Link {
    /// An index among the expanded nodes.
    parent: u32,
    column: u8,
    row: u8,
}

impl Link {
    /// The board with the pins alone.
    pub const ROOT: Self = Self {
        parent: u32::MAX,
        column: 0,
        row: 0,
    };

    pub fn new(parent: u32, square: Square) -> Self {
        Self {
            parent,
            column: square.column as u8,
            row: square.row as u8,
        }
    }
}

/// A waiting node. Entries compare field by field, and the least is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    priority: u32,
    age: u32,
    link: Link,
}

#[derive(Serialize, Deserialize)]
pub struct Frontier {
    waiting: BinaryHeap<Reverse<Entry>>,
    expanded: Vec<Link>,
    entered: u32,
    max_nodes: usize,
}

/// Growing by doubling would copy ever larger queues, and hold two at once. From this size on,
/// the queue asks for all that it may ever need.
const LARGE: usize = 1 << 16;

impl Frontier {
    /// A frontier that holds the root.
    pub fn new(max_nodes: usize) -> Self {
        let root = Entry {
            priority: 0,
            age: 0,
            link: Link::ROOT,
        };
        Self {
            waiting: [Reverse(root)].into(),
            expanded: Vec::new(),
            entered: 1,
            max_nodes,
        }
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_large(&self) -> bool {
        self.entered as usize >= LARGE
    }

    /// Adds a node behind all others of its priority.
    pub fn push(&mut self, priority: u32, link: Link) -> Result<(), Ending> {
        let len = self.len();
        if len >= self.max_nodes {
            return Err(Ending::FrontierFull);
        }
        if len >= LARGE && len == self.waiting.capacity() {
            self.waiting
                .try_reserve_exact(self.max_nodes - len)
                .map_err(|_| Ending::OutOfMemory)?;
        }
        self.waiting.push(Reverse(Entry {
            priority,
            age: self.entered,
            link,
        }));
        self.entered = self.entered.checked_add(1).ok_or(Ending::OutOfMemory)?;
        Ok(())
    }

    pub fn pop(&mut self) -> Option<Link> {
        self.waiting.pop().map(|entry| entry.0.link)
    }

    /// Keeps a node as a parent, and gives the index by which its children name it.
    pub fn expand(&mut self, link: Link) -> Result<u32, Ending> {
        self.expanded
            .try_reserve(1)
            .map_err(|_| Ending::OutOfMemory)?;
        self.expanded.push(link);
        Ok(self.expanded.len() as u32 - 1)
    }

    /// The queens of a node, from the last added to the first.
    pub fn queens(&self, link: Link) -> impl Iterator<Item = Square> + '_ {
        std::iter::successors(Some(link), |link| {
            self.expanded.get(link.parent as usize).copied()
        })
        .filter(|&link| link != Link::ROOT)
        .map(|link| Square::new(link.column.into(), link.row.into()))
    }

    /// The next `count` nodes in line. In a binary heap they lie within the top `count` levels.
    pub fn head(&self, count: usize) -> Vec<Link> {
        let mut top: BinaryHeap<_> = self.waiting.iter().take(1 << count).copied().collect();
        std::iter::from_fn(|| top.pop())
            .take(count)
            .map(|entry| entry.0.link)
            .collect()
    }
}
