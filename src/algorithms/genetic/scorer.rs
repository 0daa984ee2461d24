//! Scoring a chromosome in O(n), and the local improvement that scores its swaps in O(1).

use serde::{Deserialize, Serialize};

use super::Gene;
use super::encoding::row_of;
use crate::algorithms::Context;
use crate::board::{Attacks, Board, Puzzle};

/// Sets chromosomes up beside the pins, one at a time.
#[derive(Serialize, Deserialize)]
pub struct Scorer {
    pinned: Board,
    pins_alone: Attacks,
    /// The column of each gene.
    columns: Box<[usize]>,
    /// The counters of the chromosome scored last.
    attacks: Attacks,
    /// Places of genes whose queens were attacked when last looked at.
    suspects: Vec<usize>,
}

impl Scorer {
    pub fn new(puzzle: &Puzzle) -> Self {
        let pinned = puzzle.pinned_board();
        let pins_alone = Attacks::of(&pinned.0);
        Self {
            pinned,
            attacks: pins_alone.clone(),
            pins_alone,
            columns: puzzle.free_columns().into(),
            suspects: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn n(&self) -> usize {
        self.pinned.n()
    }

    /// The number of genes in a chromosome.
    pub fn length(&self) -> usize {
        self.columns.len()
    }

    pub fn board(&self, genes: &[Gene]) -> Board {
        let mut board = self.pinned.clone();
        for (&column, &gene) in self.columns.iter().zip(genes) {
            board.0[column] = row_of(gene, self.n());
        }
        board
    }

    /// The chromosome's conflicts. This is one evaluation.
    pub fn score(&mut self, genes: &[Gene], cx: &mut Context) -> u32 {
        cx.evaluations += 1;
        let n = self.n();
        self.attacks.reset_to(&self.pins_alone);
        for (&column, &gene) in self.columns.iter().zip(genes) {
            self.attacks.place(column, row_of(gene, n));
        }
        self.attacks.conflicts() as u32
    }

    /// The place of a random attacked gene of a permutation. Finding out is one evaluation.
    pub fn pick_attacked(&mut self, genes: &[Gene], cx: &mut Context) -> Option<usize> {
        self.score(genes, cx);
        self.list_suspects(genes);
        (!self.suspects.is_empty()).then(|| self.suspects[cx.below(self.suspects.len())])
    }

    /// Improves the permutation scored last: up to `tries` times, swaps an attacked queen with any
    /// other if conflicts then fall. Each try is one evaluation. Gives the conflicts that remain.
    pub fn improve(&mut self, genes: &mut [Gene], tries: u64, cx: &mut Context) -> u32 {
        self.suspects.clear();
        let budget = cx.evaluations + tries;
        while cx.evaluations < budget && self.attacks.conflicts() > 0 && genes.len() > 1 {
            if self.suspects.is_empty() {
                self.list_suspects(genes);
            }
            let drawn = cx.below(self.suspects.len());
            let a = self.suspects[drawn];
            let queen = (self.columns[a], genes[a].into());
            if self.attacks.against(queen.0, queen.1) == 0 {
                self.suspects.swap_remove(drawn);
                continue;
            }
            let b = cx.below_except(genes.len(), a);
            let partner = (self.columns[b], genes[b].into());
            cx.evaluations += 1;
            if self.attacks.after_trade(queen, partner) < self.attacks.conflicts() {
                self.attacks.trade_rows(queen, partner);
                genes.swap(a, b);
                if self.attacks.against(partner.0, queen.1) > 0 {
                    self.suspects.push(b);
                }
            }
        }
        self.attacks.conflicts() as u32
    }

    fn list_suspects(&mut self, genes: &[Gene]) {
        let attacked = |&place: &usize| {
            self.attacks
                .against(self.columns[place], genes[place].into())
                > 0
        };
        self.suspects.clear();
        self.suspects.extend((0..genes.len()).filter(attacked));
    }
}
