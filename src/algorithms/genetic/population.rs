//! The members of a population, and the store that holds their genes.

use serde::{Deserialize, Serialize};

use super::Gene;
use super::chromosome::Chromosome;
use crate::algorithms::notes::Individual;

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
    /// The members stand in `line[head..][..size]`. A child most often comes in at the front, and
    /// the room there spares all the others from moving back.
    line: Box<[Member]>,
    head: usize,
    size: usize,
    /// Between generations, those who have just left. Children are born into their slots.
    pub outside: Box<[Member]>,
    /// The chromosome in each slot.
    genes: Box<[Chromosome]>,
}

impl Population {
    /// `size` members and `offspring` places outside, all with blank chromosomes of that length.
    pub fn new(size: usize, offspring: usize, length: usize) -> Self {
        let blank = |slot| Member {
            id: 0,
            conflicts: u32::MAX,
            slot: slot as u32,
        };
        Self {
            line: (0..2 * size).map(|place| blank(place % size)).collect(),
            head: size,
            size,
            outside: (size..size + offspring).map(blank).collect(),
            genes: vec![Chromosome::new(&vec![0; length]); size + offspring].into(),
        }
    }

    /// Sorted, with the fewest conflicts first.
    pub fn members(&self) -> &[Member] {
        &self.line[self.head..][..self.size]
    }

    pub fn members_and_outside(&mut self) -> (&mut [Member], &mut [Member]) {
        (&mut self.line[self.head..][..self.size], &mut self.outside)
    }

    /// The member in that place, from 0 for the best.
    #[inline(always)]
    pub fn member(&self, place: usize) -> Member {
        self.line[self.head + place]
    }

    #[inline(always)]
    pub fn genes(&self, member: Member) -> &Chromosome {
        &self.genes[member.slot as usize]
    }

    /// Gives the place `index` outside to a newborn. `genes` gets the room of whoever was there.
    #[inline(always)]
    pub fn bear(&mut self, index: usize, child: Individual, genes: &mut Chromosome) {
        let member = &mut self.outside[index];
        (member.id, member.conflicts) = (child.id, child.conflicts);
        let room = &mut self.genes[member.slot as usize];
        *genes = std::mem::replace(room, std::mem::take(genes));
    }

    /// Lets the child in the place `index` outside push the worst member out, if it beats that one.
    /// It stands before its equals if it wins ties, and else after them.
    #[inline(always)]
    pub fn challenge(&mut self, index: usize, wins_ties: bool) {
        let (child, worst) = (self.outside[index], self.member(self.size - 1));
        let bar = child.conflicts + u32::from(!wins_ties);
        if worst.conflicts < bar {
            return;
        }
        if self.head == 0 {
            self.line.copy_within(..self.size, self.size);
            self.head = self.size;
        }
        let ahead = if self.member(0).conflicts < bar {
            self.step_ahead(bar)
        } else {
            0
        };
        self.head -= 1;
        (self.line[self.head + ahead], self.outside[index]) = (child, worst);
    }

    /// Moves those with fewer conflicts than `bar` one place to the front, and says how many they are.
    fn step_ahead(&mut self, bar: u32) -> usize {
        let ahead = self
            .members()
            .partition_point(|other| other.conflicts < bar);
        self.line
            .copy_within(self.head..self.head + ahead, self.head - 1);
        ahead
    }

    pub fn mean_conflicts(&self) -> f64 {
        let total: u64 = self
            .members()
            .iter()
            .map(|member| u64::from(member.conflicts))
            .sum();
        total as f64 / self.members().len() as f64
    }

    /// The share of genes in which two members differ, averaged over all pairs. Genes are below `values`.
    pub fn diversity(&self, values: usize) -> f64 {
        let length = self.genes[0].len();
        let all: Vec<&[Gene]> = self
            .members()
            .iter()
            .map(|&member| &**self.genes(member))
            .collect();
        let mut holders = vec![0_u32; values].into_boxed_slice();
        let mut agreements = 0;
        for place in 0..length {
            for genes in &all {
                let count = &mut holders[usize::from(genes[place])];
                agreements += u64::from(*count);
                *count += 1;
            }
            for genes in &all {
                holders[usize::from(genes[place])] = 0;
            }
        }
        let compared = crate::board::pairs(self.members().len() as u64) * length as u64;
        if compared == 0 {
            0.0
        } else {
            1.0 - agreements as f64 / compared as f64
        }
    }
}
