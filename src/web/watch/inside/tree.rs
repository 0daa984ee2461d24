//! Backtracking's options left, and its search tree.

use super::parts::{part, remark, strip, strips};
use super::{Props, search_tree};
use crate::algorithms::picture::Tree;
use crate::web::markup::{Markup, group, tag, text};
use crate::web::widgets::scroll;

const MAX_COLUMNS: usize = 24;

pub fn view(props: &Props, tree: &Tree) -> Markup {
    let (heading, drawing) = if tree.whole.is_empty() {
        (
            "The search tree around the path",
            search_tree::around_path(props, tree),
        )
    } else {
        ("The whole search tree", search_tree::whole(props, tree))
    };
    let key = "A node is a queen, and its number is her row. Filled nodes are the present path, struck ones are dead ends, and dashed ones are still to come.";
    let has_nodes = !tree.whole.is_empty() || !tree.path.is_empty();
    group()
        .with((!tree.options.is_empty()).then(|| options(props, &tree.options)))
        .with(has_nodes.then(|| {
            part(heading)
                .with(scroll("Search tree").with(drawing))
                .with(remark(key))
        }))
}

fn options(props: &Props, options: &[(u32, u32)]) -> Markup {
    let shown = &options[..options.len().min(MAX_COLUMNS)];
    let fewest = options.iter().map(|&(_, count)| count).min().unwrap_or(0);
    let rest = if shown.len() < options.len() {
        format!(
            "These are the first {} of {} empty columns; the tightest has {fewest}. ",
            shown.len(),
            options.len()
        )
    } else {
        String::new()
    };
    let (mut columns, mut counts) = (strip("Column"), strip("Safe"));
    for &(column, count) in shown {
        columns = columns.with(text("td", &props.numbering.column(column).to_string()));
        let count = if count == 0 {
            tag("td").with(text("mark", "0"))
        } else {
            text("td", &count.to_string())
        };
        counts = counts.with(count.class("from-a"));
    }
    part("Safe squares left")
        .with(strips(
            "Safe squares left",
            group().with(columns).with(counts),
        ))
        .with(
            remark(&rest)
                .with("On a small board, ×3 marks a square ruled out by column 3's queen."),
        )
}
