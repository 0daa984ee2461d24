//! The summary as Markdown or as LaTeX.

use super::sources::{best_boards, settings};
use crate::formats::table::Markup;
use crate::lab::experiment::{Comparison, Results, tables};

/// A whole document: the overview, the tests of a pair of cells, and each cell's table, settings and best boards.
pub fn report(results: &Results, pair: Option<[usize; 2]>, markup: Markup) -> String {
    let mut blocks = vec![markup.table(&tables::overview(results, usize::MAX))];
    blocks.extend(tables::notes(results).iter().map(|note| markup.text(note)));
    if let Some(verdict) = pair.and_then(|pair| Comparison::of(results, pair)) {
        blocks.extend([
            markup.table(&verdict.table),
            markup.text(&verdict.sentences.join(" ")),
            markup.text(Comparison::METHOD),
        ]);
    }
    for cell in 0..results.plan.cells.len() {
        let outcomes = tables::outcomes(&results.summaries[cell]);
        blocks.push(markup.table(&tables::details(results, cell)));
        blocks.push(markup.text(&format!("{outcomes} {}", settings(results, cell))));
        let boards = best_boards(results, cell, usize::MAX);
        blocks.extend(boards.map(|boards| markup.text(&boards)));
    }
    markup.document("N-Queens experiment", &blocks)
}
