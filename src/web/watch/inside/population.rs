//! The population, best first.

use yew::prelude::*;

use super::{Props, number, part, percent, remark, table};
use crate::algorithms::picture::{Member, Population};
use crate::board::{grouped, pairs};

/// Enough rows to fill the table's box.
const BRIEF: usize = 10;

pub fn view(props: &Props, population: &Population) -> Html {
    let row = |(place, member): (usize, &Member)| {
        let mut genes: Vec<_> = member
            .genes
            .iter()
            .map(|&gene| props.gene(population.encoding, gene))
            .collect();
        genes.extend((genes.len() < props.chromosome_length()).then(|| "…".to_owned()));
        let (frame, on_inspect) = (props.frame.clone(), props.on_inspect.clone());
        let onclick = move |_| {
            if let crate::algorithms::Picture::Population(population) = &frame.picture {
                on_inspect.emit(population.members[place].clone());
            }
        };
        let individual = member.individual;
        html! {
            <tr>
                <th scope="row">{ format!("#{}", individual.id) }</th>
                { number(grouped(pairs(props.n() as u64) - u64::from(individual.conflicts))) }
                { number(percent(member.share)) }
                <td>
                    <button type="button" class="inside-member mono" {onclick}
                        aria-pressed={(props.inspected == Some(individual.id)).to_string()}>{ genes.join(" ") }</button>
                </td>
            </tr>
        }
    };
    let most = if props.is_brief { BRIEF } else { usize::MAX };
    let (shown, size) = (population.members.len().min(most), population.size);
    let heading = if shown < size {
        format!("The best {shown} of {}", grouped(size as u64))
    } else {
        format!("All {size} individuals")
    };
    let pinned = if props.settings.puzzle.pins().is_empty() {
        ""
    } else {
        " Pinned columns have no gene."
    };
    let rows = population.members[..shown]
        .iter()
        .enumerate()
        .map(row)
        .collect();
    part(
        heading,
        html! {
            <>
                { table("Individuals", &["Id", " Fitness", " Share", "Chromosome"], rows) }
                { remark(format!("Share is the chance of being picked as a given parent. Choose a chromosome to see it on the board.{pinned}")) }
            </>
        },
    )
}
