//! The members of a population, and the store that holds their genes.

use serde::{Deserialize, Serialize};

use crate::algorithms::notes::Individual;
use crate::board::Row;

/// An individual, and where its genes are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: u64,
    pub conflicts: u32,
    pub slot: u32,
}

impl Member {
    pub fn individual(self) -> Individual {
        Individual {
            id: self.id,
            conflicts: self.conflicts,
        }
    }
}

/// Room for the parents and for one generation's children, allocated once.
#[derive(Serialize, Deserialize)]
pub struct Population {
    /// Sorted, with the fewest conflicts first.
    pub members: Vec<Member>,
    /// Between generations, those who have just left. Children are born into their slots.
    pub outside: Vec<Member>,
    length: usize,
    genes: Vec<Row>,
}

impl Population {
    /// No members yet, and `slots` places outside for chromosomes of that length.
    pub fn new(slots: usize, length: usize) -> Self {
        Self {
            members: Vec::with_capacity(slots),
            outside: (0..slots as u32)
                .map(|slot| Member {
                    id: 0,
                    conflicts: 0,
                    slot,
                })
                .collect(),
            length,
            genes: vec![0; slots * length],
        }
    }

    #[inline]
    pub fn genes(&self, member: Member) -> &[Row] {
        &self.genes[member.slot as usize * self.length..][..self.length]
    }

    /// Gives the place `index` outside to a newborn.
    pub fn bear(&mut self, index: usize, child: Individual, genes: &[Row]) {
        let member = &mut self.outside[index];
        (member.id, member.conflicts) = (child.id, child.conflicts);
        self.genes[member.slot as usize * self.length..][..self.length].copy_from_slice(genes);
    }

    /// Adds a member in its place by conflicts: before its equals if it wins ties, else after.
    pub fn admit(&mut self, member: Member, wins_ties: bool) {
        let bar = member.conflicts + u32::from(!wins_ties);
        let place = self.members.partition_point(|other| other.conflicts < bar);
        self.members.insert(place, member);
    }

    pub fn mean_conflicts(&self) -> f64 {
        let total: u64 = self
            .members
            .iter()
            .map(|member| u64::from(member.conflicts))
            .sum();
        total as f64 / self.members.len() as f64
    }

    /// The share of genes in which two members differ, averaged over all pairs. Genes are below `values`.
    pub fn diversity(&self, values: usize) -> f64 {
        let mut holders = vec![0_u64; values];
        let mut agreements = 0;
        for place in 0..self.length {
            for &member in &self.members {
                let count = &mut holders[self.genes(member)[place] as usize];
                agreements += *count;
                *count += 1;
            }
            for &member in &self.members {
                holders[self.genes(member)[place] as usize] = 0;
            }
        }
        let compared = crate::board::pairs(self.members.len() as u64) * self.length as u64;
        if compared == 0 {
            0.0
        } else {
            1.0 - agreements as f64 / compared as f64
        }
    }
}
