//! The genes of one individual.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use super::Gene;
use super::kernel::{MOST_QUEENS, Padded, ROOM};

/// A gene for each column without a pin. A short one has the room behind it that the kernels need.
#[derive(Clone, Default)]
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

/// A checkpoint holds the genes without the room, as one block of bytes.
impl Serialize for Chromosome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(self))
    }
}

impl<'de> Deserialize<'de> for Chromosome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = ByteBuf::deserialize(deserializer)?;
        let mut genes = vec![0; bytes.len() / size_of::<Gene>()];
        bytemuck::cast_slice_mut(&mut genes).copy_from_slice(&bytes);
        Ok(Self::new(&genes))
    }
}
