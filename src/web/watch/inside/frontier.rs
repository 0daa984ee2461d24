//! The head of A*'s frontier, and the path to the node taken.

use yew::prelude::*;

use super::{Props, number, part, remark, table};
use crate::algorithms::Note;
use crate::algorithms::notes::Node;
use crate::algorithms::picture::Frontier;
use crate::board::{Square, counted};

/// Of a longer path, the end is shown.
const MAX_QUEENS: usize = 10;

pub fn view(props: &Props, frontier: &Frontier) -> Html {
    let row = |node: &Node| {
        html! {
            <tr>
                <td class="mono">{ queens(props, &node.path, 4).join(" ") }</td>
                { for [node.conflicts as f64, node.path.len() as f64, node.h, node.f].map(|value| number(value.to_string())) }
            </tr>
        }
    };
    let taken = props.frame.notes.iter().find_map(|note| match note {
        Note::Taken(node) => Some(html! {
            <ol class="inside-chips inside-path mono">
                for queen in queens(props, &node.path, MAX_QUEENS) { <li>{ queen }</li> }
            </ol>
        }),
        _ => None,
    });
    html! {
        <>
            { taken.map(|path| part("Path to the node taken".to_owned(), path)) }
            { part(format!("Frontier: {}", counted(frontier.size, "node")), html! {
                <>
                    { table("Next in line", &["Queens added", " Conflicts", " g", " h", " f"], frontier.head.iter().map(row).collect()) }
                    { remark("The next in line is at the top. A queen is written (column,row).".to_owned()) }
                </>
            }) }
        </>
    }
}

fn queens(props: &Props, path: &[Square], most: usize) -> Vec<String> {
    let numbering = props.numbering;
    let queen = |queen: &Square| {
        format!(
            "({},{})",
            numbering.column(queen.column),
            numbering.row(queen.row, props.n())
        )
    };
    let skipped = path.len().saturating_sub(most);
    let start = if skipped > 0 { "…" } else { "start" };
    std::iter::once(start.to_owned())
        .chain(path[skipped..].iter().map(queen))
        .collect()
}
