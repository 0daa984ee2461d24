//! Backtracking's options left, and its search tree.

use yew::prelude::*;

use super::{Props, part, remark, search_tree};
use crate::algorithms::picture::Tree;

const MAX_COLUMNS: usize = 24;

pub fn view(props: &Props, tree: &Tree) -> Html {
    let (heading, drawing) = if tree.whole.is_empty() {
        (
            "The search tree around the path",
            search_tree::around_path(props, tree),
        )
    } else {
        ("The whole search tree", search_tree::whole(props, tree))
    };
    html! {
        <>
            if !tree.options.is_empty() { { part("Safe squares left".to_owned(), options(props, &tree.options)) } }
            if !tree.whole.is_empty() || !tree.path.is_empty() {
                { part(heading.to_owned(), html! {
                    <>
                        <div class="scroll" tabindex="0" role="region" aria-label="Search tree">{ drawing }</div>
                        { remark("A node is a queen, and its number is her row. Filled nodes are the present path, struck ones are dead ends, and dashed ones are still to come.".to_owned()) }
                    </>
                }) }
            }
        </>
    }
}

fn options(props: &Props, options: &[(u32, u32)]) -> Html {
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
    html! {
        <>
            <div class="scroll" tabindex="0" role="region" aria-label="Safe squares left">
                <table class="inside-genes">
                    <tbody>
                        <tr>
                            <th scope="row">{ "Column" }</th>
                            for &(column, _) in shown { <td>{ props.numbering.column(column) }</td> }
                        </tr>
                        <tr>
                            <th scope="row">{ "Safe" }</th>
                            for &(_, count) in shown {
                                <td class="from-a">if count == 0 { <mark>{ "0" }</mark> } else { { count } }</td>
                            }
                        </tr>
                    </tbody>
                </table>
            </div>
            { remark(format!("{rest}On a small board, ×3 marks a square ruled out by column 3's queen.")) }
        </>
    }
}
