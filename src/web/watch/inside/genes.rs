//! How genes are written.

use super::Props;
use crate::algorithms::genetic::{Encoding, bits_for};
use crate::board::Row;

impl Props {
    /// Bits are shown as they are. A gene that is a row follows the numbering of the rows.
    pub(super) fn gene(&self, encoding: Encoding, gene: Row) -> String {
        match encoding {
            Encoding::Binary => format!("{gene:0width$b}", width = bits_for(self.n())),
            _ => self.numbering.row(gene, self.n()).to_string(),
        }
    }

    /// The genes in a chromosome: one for each column without a pin.
    pub(super) fn chromosome_length(&self) -> usize {
        self.n() - self.settings.puzzle.pins().len()
    }
}
