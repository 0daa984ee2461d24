//! The page's count: it starts by itself, and asks before going on if it turns out to be long.

use std::cell::RefCell;

use futures::TryStreamExt;
use yew::prelude::*;

use super::state::{ExplorationAction, ExplorationProps};
use crate::board::Puzzle;
use crate::formats::words::{counted, grouped};
use crate::lab::counting::{Census, Censuses, roughly};
use crate::web::browser::clock;
use crate::web::components::widgets::{Button, ProgressBar};
use crate::web::hooks::{
    ByIdentity, ChildrenProps, Model, use_model_for, use_provided, use_task_with,
};
use crate::web::workers::jobs::count_parts;
use crate::web::workers::{Failure, cores};

/// Drawing the page for every part would take time from the workers.
const REDRAW_MILLIS: f64 = 250.0;

type KeptCounts = ByIdentity<RefCell<Censuses>>;

#[component]
pub fn KeptCountsProvider(props: &ChildrenProps) -> Html {
    let context = ByIdentity(use_mut_ref(Censuses::default));
    html! { <ContextProvider<KeptCounts> {context}>{ props.children.clone() }</ContextProvider<KeptCounts>> }
}

/// A puzzle's count, from where it was last left.
#[hook]
fn use_census(puzzle: &Puzzle) -> Model<Census> {
    let kept = use_provided::<KeptCounts>();
    let census = use_model_for(puzzle.clone(), |puzzle| kept.borrow().of(puzzle, cores()));
    let left = census.clone();
    use_effect_with(puzzle.clone(), |puzzle| {
        let puzzle = puzzle.clone();
        move || kept.borrow_mut().keep(puzzle, &left.read())
    });
    census
}

#[component]
pub fn CountPanel(ExplorationProps { state }: &ExplorationProps) -> Html {
    let model = use_census(&state.puzzle);
    let census = model.read();
    use_task_with(
        (state.puzzle.clone(), census.running && !state.is_refused),
        {
            let (census, state) = (model.clone(), state.dispatcher());
            async move |(puzzle, running): (Puzzle, bool)| {
                let mut counted = Ok(());
                if running {
                    counted = count(&census, puzzle.clone()).await;
                    census.update(|census| census.running = false);
                }
                let result = census.read().result();
                match (counted, result) {
                    (Err(failure), _) => state.dispatch(ExplorationAction::Failed(failure.into())),
                    (_, Some(count)) => state.dispatch(ExplorationAction::Counted(puzzle, count)),
                    _ => {}
                }
            }
        },
    );
    let toggle = model.callback(|census, ()| {
        census.running = !census.running;
        census.confirmed |= census.running;
    });
    let (headline, detail) = if state.is_refused {
        (
            "Not counted".to_owned(),
            "A setting cannot be used. Its field says what is accepted.".to_owned(),
        )
    } else {
        status(&census, &state.puzzle)
    };
    html! {
        <div class="solutions-count">
            <div role="status"><b>{ headline }</b>{ " " }<p class="muted">{ detail }</p></div>
            if census.result().is_none() && !state.is_refused {
                <Button label={if census.running { "Cancel" } else { "Count" }}
                    class={classes!((!census.running).then_some("primary"))} guarded=true on_click={toggle} />
                <ProgressBar label="Count" done={u64::from(census.tally.borders)} total={u64::from(census.borders.max(1))} />
            }
        </div>
    }
}

/// Has the workers count the parts that are left, until the census stops.
async fn count(census: &Model<Census>, puzzle: Puzzle) -> Result<(), Failure> {
    let mut parts = count_parts(puzzle, census.read().to_do.clone(), cores());
    let (mut last_part, mut last_drawn) = (clock::now(), 0.0);
    while census.read().running
        && let Some((part, tally, worked)) = parts.try_next().await?
    {
        let now = clock::now();
        census.update_unseen(|census| census.add(part, tally, worked, now - last_part));
        last_part = now;
        if census.read().running && now - last_drawn >= REDRAW_MILLIS {
            last_drawn = now;
            census.show();
        }
    }
    Ok(())
}

/// A headline and a sentence.
fn status(census: &Census, puzzle: &Puzzle) -> (String, String) {
    if let Some(count) = census.result() {
        let noun = if puzzle.is_plain() {
            "solution"
        } else {
            "completion"
        };
        let classes = count.fundamental(puzzle).filter(|&classes| classes > 0);
        let classes =
            classes.map(|classes| format!("{} up to rotation and reflection. ", grouped(classes)));
        let time = match census.millis as u64 {
            millis @ ..10_000 => format!("{}\u{a0}ms", grouped(millis.max(1))),
            millis => counted(millis / 1000, "second"),
        };
        return (
            counted(count.solutions, noun),
            format!("{}Counted in {time}.", classes.unwrap_or_default()),
        );
    }
    let workers = counted(census.workers as u64, "worker");
    let detail = match (census.running, census.seconds_left().map(roughly)) {
        (true, Some(time)) if census.confirmed => format!("There is {time} to go."),
        (true, _) => format!("The work is shared among {workers}."),
        (false, Some(time)) => format!("The rest will take {time} on this device, with {workers}."),
        (false, None) => String::new(),
    };
    let headline = match (census.running, census.confirmed) {
        (true, _) => "Counting…",
        (false, true) => "Count stopped",
        (false, false) => "Not counted yet",
    };
    (headline.to_owned(), detail)
}
