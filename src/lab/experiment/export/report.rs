//! The summary as Markdown or as LaTeX.

use crate::formats::table::Markup;
use crate::lab::experiment::{Comparison, Results, tables};

/// A whole document: the overview, the tests of a pair of cells, and each cell's table and settings.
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
    for (index, cell) in results.plan.cells.iter().enumerate() {
        let draft = cell.settings.draft();
        let settings = draft.iter().filter(|setting| setting.0 != "seed");
        let settings: Vec<_> = settings
            .map(|(key, text)| format!("{key} = {text}"))
            .collect();
        let outcomes = tables::outcomes(&results.summaries[index]);
        blocks.push(markup.table(&tables::details(results, index)));
        blocks.push(markup.text(&format!("{outcomes} Settings: {}.", settings.join(", "))));
    }
    markup.document("N-Queens experiment", &blocks)
}
