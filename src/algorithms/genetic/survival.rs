//! Survival: who is in the next generation.

use std::cmp::Reverse;

use super::population::Population;
use crate::algorithms::Context;
use crate::parameters::choices;

choices! {
    enum Survival {
        Generational = "generational", "Generational", "The children replace everyone, and the elites then take random slots.";
        ReplaceWorst = "replace-worst", "Replace worst", "The children join, and as many of the worst leave. Children win ties.";
        BestOfBoth = "best-of-both", "Best of parents and children", "The best of parents and children survive. Parents win ties.";
    }
}

impl Survival {
    /// Takes the children in from `outside`, and leaves there those who did not survive.
    pub fn apply(self, population: &mut Population, elites: usize, cx: &mut Context) {
        let size = population.members.len();
        if self == Self::Generational {
            // An elite trades places with a random child, which then leaves with the parents.
            for elite in 0..elites {
                let child = cx.deal(&mut population.outside, elite);
                population.outside[elite] =
                    std::mem::replace(&mut population.members[elite], child);
            }
            std::mem::swap(&mut population.members, &mut population.outside);
            // The youngest of equals comes first, or the same elite would reign for ever on a plateau.
            population
                .members
                .sort_unstable_by_key(|member| (member.conflicts, Reverse(member.id)));
        } else {
            while let Some(child) = population.outside.pop() {
                population.admit(child, self == Self::ReplaceWorst);
            }
            population.outside.extend(population.members.drain(size..));
        }
    }
}
