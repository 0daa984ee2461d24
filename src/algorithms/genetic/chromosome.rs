//! The genes of one individual.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::Gene;
use super::kernel::{MOST_QUEENS, Padded, ROOM};

/// A gene for each column without a pin. A short one has the room behind it that the kernels need.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chromosome {
    length: usize,
    room: Box<[Gene]>,
}

impl Chromosome {
    pub fn new(genes: &[Gene]) -> Self {
        let mut room = genes.to_vec();
        if genes.len() <= MOST_QUEENS {
            room.resize(ROOM, 0);
        }
        Self {
            length: genes.len(),
            room: room.into(),
        }
    }

    #[inline(always)]
    pub fn padded(&self) -> Option<&Padded> {
        self.room.first_chunk()
    }

    #[inline(always)]
    pub fn padded_mut(&mut self) -> Option<&mut Padded> {
        self.room.first_chunk_mut()
    }
}

impl Deref for Chromosome {
    type Target = [Gene];

    #[inline(always)]
    fn deref(&self) -> &[Gene] {
        self.room.get(..self.length).unwrap_or(&[])
    }
}

impl DerefMut for Chromosome {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Gene] {
        self.room.get_mut(..self.length).unwrap_or(&mut [])
    }
}
