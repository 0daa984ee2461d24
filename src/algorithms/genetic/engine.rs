//! The loop of a genetic algorithm: select, cross, mutate, score, survive.

use serde::{Deserialize, Serialize};

use super::chromosome::Chromosome;
use super::crossover::{Crosser, Crossover};
use super::kernel::{Kernel, MOST_QUEENS};
use super::population::Population;
use super::recipe::Recipe;
use super::scorer::Scorer;
use super::selection::Selector;
use super::{Encoding, Gene};
use crate::algorithms::notes::Individual;
use crate::algorithms::{Checkpoint, Context, Ending, Note, Picture, Reading, Solver, Step};
use crate::board::{Board, Puzzle, pairs};

#[derive(Serialize, Deserialize)]
pub struct Engine {
    pub recipe: Recipe,
    pub population: Population,
    pub selector: Selector,
    pub crosser: Crosser,
    pub scorer: Scorer,
    /// For permutations that fill a small board.
    kernel: Option<Kernel>,
    /// The genes of the child being made.
    pub child: Chromosome,
    born: u64,
    /// A copy of the best individual ever, which without elites the population may lose.
    best: Vec<Gene>,
    best_conflicts: u32,
    /// Generations in a row without a new best.
    fails: u64,
}

impl Solver for Engine {
    /// One generation.
    fn step(&mut self, cx: &mut Context) -> Step {
        let mut children = 0;
        while children < self.recipe.offspring {
            let parents = self.selector.pick_two(cx);
            let crossed = cx.chance(self.recipe.crossover_rate);
            if crossed {
                self.crosser.draw(cx);
            }
            for first in 0..self.recipe.brood.min(self.recipe.offspring - children) {
                if cx.is_watched() {
                    self.breed::<true>(parents, first, crossed, children, cx);
                } else {
                    self.breed::<false>(parents, first, crossed, children, cx);
                }
                children += 1;
            }
        }

        let before = self.population.member(0).conflicts;
        self.recipe
            .survival
            .apply(&mut self.population, self.recipe.elites, cx);
        self.prepare_selection();
        cx.note(|| self.witness_survival(before));

        self.fails = if self.remember_if_best() {
            0
        } else {
            self.fails + 1
        };
        let Some(limit) = self.recipe.max_fails else {
            return Step::Taken;
        };
        cx.note(|| Note::Failed {
            count: self.fails,
            limit,
        });
        if self.fails < limit {
            Step::Taken
        } else {
            Step::Last(Ending::NoGain)
        }
    }

    fn is_solved(&self) -> bool {
        self.best_conflicts == 0
    }

    fn board(&self) -> Board {
        self.scorer
            .board(self.population.genes(self.population.member(0)))
    }

    fn best_conflicts(&self) -> u64 {
        self.best_conflicts.into()
    }

    fn best(&self) -> Board {
        if self.population.member(0).conflicts == self.best_conflicts {
            self.board()
        } else {
            self.scorer.board(&self.best)
        }
    }

    fn reading(&self) -> Reading {
        let members = self.population.members();
        let (best, worst) = (members[0].conflicts, members[members.len() - 1].conflicts);
        Reading {
            values: [best.into(), self.population.mean_conflicts(), worst.into()],
            restarts: 0,
        }
    }

    fn gauge(&self) -> Option<f64> {
        Some(self.population.diversity(2 * self.scorer.n()))
    }

    fn picture(&self) -> Picture {
        self.witness_population()
    }

    fn checkpoint(&mut self) -> Option<&mut dyn Checkpoint> {
        let genes = (self.recipe.population + self.recipe.offspring) * self.child.len();
        if genes > 500_000 { None } else { Some(self) }
    }
}

impl Engine {
    /// A random first generation.
    pub fn new(recipe: Recipe, puzzle: &Puzzle, cx: &mut Context) -> Self {
        let (n, scorer) = (puzzle.n(), Scorer::new(puzzle));
        let Recipe {
            selection,
            tournament_size,
            parents,
            population,
            ..
        } = recipe;
        let rows: Vec<_> = puzzle.free_rows().iter().map(|&row| row as Gene).collect();
        let is_small =
            recipe.encoding == Encoding::Permutation && rows.len() == n && n <= MOST_QUEENS;
        let mut engine = Self {
            recipe,
            population: Population::new(population, recipe.offspring, scorer.length()),
            selector: Selector::new(
                selection,
                tournament_size,
                parents,
                population,
                pairs(n as u64),
            ),
            crosser: Crosser::new(recipe.crossover, scorer.length(), n),
            scorer,
            kernel: is_small.then(|| Kernel::from(n)),
            child: Chromosome::new(&rows),
            born: 0,
            best: rows,
            best_conflicts: u32::MAX,
            fails: 0,
        };
        for _ in 0..population {
            match recipe.encoding {
                Encoding::Permutation => cx.shuffle(&mut engine.child),
                Encoding::Binary | Encoding::Integer => {
                    engine.child.fill_with(|| cx.below(n) as Gene);
                }
            }
            let conflicts = engine.score_child(cx);
            // Each founder is shuffled from the one before, and takes the place of a blank.
            let founder = engine.child.clone();
            engine.bear(0, conflicts);
            engine.population.challenge(0, false);
            engine.child = founder;
        }
        engine.prepare_selection();
        engine.remember_if_best();
        engine
    }

    /// Makes this generation's child number `index`, which takes after `parents[first]` first.
    /// It is compiled twice, so that the unwatched copy has no trace of the record-keeping.
    fn breed<const WATCHED: bool>(
        &mut self,
        parents: [usize; 2],
        first: usize,
        crossed: bool,
        index: usize,
        cx: &mut Context,
    ) {
        let (own, other) = (parents[first], parents[1 - first]);
        if crossed {
            self.cross(own, other);
        } else {
            let own = self.population.genes(self.population.member(own));
            self.child.copy_from_slice(own);
        }
        let mut birth = WATCHED.then(|| self.witness_conception(parents, first, crossed));

        let Recipe {
            mutation,
            mutation_rate,
            improvement,
            ..
        } = self.recipe;
        let mutated = mutation.apply(mutation_rate, &mut self.child, &mut self.scorer, cx);
        let mut conflicts = self.score_child(cx);
        if let Some(birth) = &mut birth {
            birth.witness_mutation(mutated, &self.child, conflicts);
        }

        if improvement > 0 {
            let evaluations = cx.evaluations;
            conflicts = self.scorer.improve(&mut self.child, improvement, cx);
            if let Some(birth) = &mut birth {
                birth.witness_improvement(cx.evaluations - evaluations, &self.child);
            }
        }

        let child = self.bear(index, conflicts);
        if let Some(mut birth) = birth {
            birth.child = child;
            cx.note(|| Note::Born(birth));
        }
    }

    /// Makes the child of the members in those places.
    #[inline(always)]
    fn cross(&mut self, first: usize, second: usize) {
        let first = self.population.genes(self.population.member(first));
        let second = self.population.genes(self.population.member(second));
        match (
            &self.kernel,
            self.recipe.crossover,
            first.padded(),
            second.padded(),
            self.child.padded_mut(),
        ) {
            (Some(kernel), Crossover::CutAndCrossfill, Some(first), Some(second), Some(child)) => {
                kernel.crossfill(first, second, self.crosser.last_cut(), child);
            }
            _ => self.crosser.cross(first, second, &mut self.child),
        }
    }

    #[inline(always)]
    fn score_child(&mut self, cx: &mut Context) -> u32 {
        match (&self.kernel, self.child.padded()) {
            // Local improvement needs the counters that the scorer leaves behind.
            (Some(kernel), Some(child)) if self.recipe.improvement == 0 => {
                cx.evaluations += 1;
                kernel.conflicts(child)
            }
            _ => self.scorer.score(&self.child, cx),
        }
    }

    #[inline(always)]
    fn bear(&mut self, index: usize, conflicts: u32) -> Individual {
        self.born += 1;
        let child = Individual {
            id: self.born,
            conflicts,
        };
        self.population.bear(index, child, &mut self.child);
        child
    }

    /// A contest needs no wheel. Asking here spares each generation two calls.
    #[inline(always)]
    fn prepare_selection(&mut self) {
        if !self.recipe.selection.is_contest() {
            self.selector.prepare(self.population.members());
        }
    }

    #[inline(always)]
    fn remember_if_best(&mut self) -> bool {
        let leader = self.population.member(0);
        let is_best = leader.conflicts < self.best_conflicts;
        if is_best {
            self.best_conflicts = leader.conflicts;
            self.best.copy_from_slice(self.population.genes(leader));
        }
        is_best
    }
}
