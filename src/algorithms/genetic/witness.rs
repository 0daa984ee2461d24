//! What the genetic engine tells a watcher. None of this runs when nobody is looking.

use super::Gene;
use super::engine::Engine;
use crate::algorithms::notes::{Birth, Improvement, Individual, Parent};
use crate::algorithms::picture::{Member, Population};
use crate::algorithms::{Note, Picture};
use crate::board::Row;

const GENES_SHOWN: usize = 32;
const MEMBERS_SHOWN: usize = 200;
/// A picture holds whole boards, so that a click can show one. This bounds their total size.
const QUEENS_SHOWN: usize = 50_000;

fn shown(genes: &[Gene]) -> Vec<Row> {
    genes
        .iter()
        .take(GENES_SHOWN)
        .map(|&gene| gene.into())
        .collect()
}

impl Engine {
    /// The record of a child that has just been crossed or copied.
    #[cold]
    pub fn witness_conception(
        &self,
        parents: [usize; 2],
        first: usize,
        crossed: bool,
    ) -> Box<Birth> {
        let members = self.population.members();
        let parent = |which: usize| Parent {
            individual: members[parents[which]].individual(),
            genes: shown(self.population.genes(members[parents[which]])),
            pick: self.selector.explain(which, parents[which], members),
        };
        let origin = |(place, gene)| (gene, !crossed || self.crosser.is_from_first(place));
        Box::new(Birth {
            child: Individual {
                id: 0,
                conflicts: 0,
            },
            parents: [parent(first), parent(1 - first)],
            cuts: crossed.then(|| self.crosser.cuts()),
            inherited: shown(&self.child)
                .into_iter()
                .enumerate()
                .map(origin)
                .collect(),
            mutated: false,
            after_mutation: Vec::new(),
            improvement: None,
        })
    }

    #[cold]
    pub fn witness_survival(&self, before: u32) -> Note {
        Note::Survived {
            left: self
                .population
                .outside
                .iter()
                .map(|member| member.individual())
                .collect(),
            before,
            after: self.population.member(0).conflicts,
        }
    }

    pub fn witness_population(&self) -> Picture {
        let count = MEMBERS_SHOWN.min(QUEENS_SHOWN / self.scorer.n());
        let members = self.population.members().iter().enumerate().take(count);
        Picture::Population(Population {
            encoding: self.recipe.encoding,
            size: self.recipe.population,
            members: members
                .map(|(place, &member)| Member {
                    individual: member.individual(),
                    genes: shown(self.population.genes(member)),
                    board: self.scorer.board(self.population.genes(member)),
                    share: self.selector.share(place),
                })
                .collect(),
        })
    }
}

impl Birth {
    pub(super) fn witness_mutation(&mut self, mutated: bool, genes: &[Gene], conflicts: u32) {
        (self.mutated, self.after_mutation, self.child.conflicts) =
            (mutated, shown(genes), conflicts);
    }

    pub(super) fn witness_improvement(&mut self, tries: u64, genes: &[Gene]) {
        let conflicts_before = self.child.conflicts;
        self.improvement = Some(Improvement {
            conflicts_before,
            tries,
            genes: shown(genes),
        });
    }
}
