//! Where a local search stands: its neighbours, its fails, its odds and its collisions.

use yew::prelude::*;

use super::{Props, part, percent, remark};
use crate::algorithms::picture::Landscape;
use crate::algorithms::{Note, Picture};
use crate::board::{Layout, counted, grouped};

const MAX_COLLISIONS: usize = 12;

pub fn view(props: &Props) -> Html {
    let meters = props.frame.notes.iter().filter_map(|note| match *note {
        Note::Failed { count, limit } => Some(tally("Fails in a row", count, limit)),
        Note::Sideways { count, limit } => Some(tally("Sideways in a row", count, limit)),
        Note::Gambled { probability, .. } => Some(meter(
            "Acceptance probability",
            probability,
            percent(probability),
        )),
        _ => None,
    });
    html! {
        <>
            if let Picture::Landscape(landscape) = &props.frame.picture { { neighbours(landscape) } } else { { collisions(props) } }
            { for meters }
        </>
    }
}

fn tally(name: &'static str, count: u64, limit: u64) -> Html {
    meter(
        name,
        count as f64 / limit as f64,
        format!("{} of {}", grouped(count), grouped(limit)),
    )
}

fn meter(name: &'static str, share: f64, reading: String) -> Html {
    html! {
        <p class="inside-meter small">
            <span>{ name }</span>
            <span class="inside-bar" aria-hidden="true"><i style={format!("width:{:.1}%", 100.0 * share)} /></span>
            <b>{ reading }</b>
        </p>
    }
}

fn neighbours(landscape: &Landscape) -> Html {
    let &Landscape {
        better,
        level,
        worse,
        lowest: Some((lowest, count)),
        ..
    } = landscape
    else {
        return Html::default();
    };
    let total = better + level + worse;
    let share = |name, count| meter(name, count as f64 / total as f64, grouped(count));
    let best = format!(
        "The fewest conflicts among them is {}, reached by {}.",
        grouped(lowest),
        counted(count, "move")
    );
    let key = match (landscape.squares.is_empty(), landscape.swaps) {
        (true, _) => "",
        (false, true) => {
            " A square's number is the conflicts after the swap that takes its column's queen there. The best gains are boxed."
        }
        (false, false) => {
            " A square's number is the conflicts with its column's queen moved there. The best gains are boxed."
        }
    };
    part(
        format!("This board's {}", counted(total, "neighbour")),
        html! {
            <>{ share("Better", better) }{ share("Equal", level) }{ share("Worse", worse) }{ remark(format!("{best}{key}")) }</>
        },
    )
}

fn collisions(props: &Props) -> Html {
    let segments = Layout::from(&props.frame.board).attack_segments();
    if segments.is_empty() {
        return Html::default();
    }
    let collision = |&(a, b): &(crate::board::Square, crate::board::Square)| {
        let line = ["↘", "→", "↗"][(a.row.cmp(&b.row) as i8 + 1) as usize];
        let [a, b] = [a, b].map(|queen| props.numbering.column(queen.column));
        html! { <li>{ format!("{a} {line} {b}") }</li> }
    };
    let more = segments.len().saturating_sub(MAX_COLLISIONS);
    part(
        "Lines that collide".to_owned(),
        html! {
            <>
                <ul class="inside-chips mono">
                    { for segments.iter().take(MAX_COLLISIONS).map(collision) }
                    if more > 0 { <li>{ format!("{} more", grouped(more as u64)) }</li> }
                </ul>
                { remark("The columns of two queens, and the line that they share. On the board, dashes show the collisions that a refused swap would make.".to_owned()) }
            </>
        },
    )
}
