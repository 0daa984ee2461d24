//! The pages, each in a folder of its own. No page uses another.

mod board;
mod code;
mod compare;
mod learn;
mod race;
mod run;
mod solutions;

pub use board::BoardPage;
pub use code::CodePage;
pub use compare::ComparePage;
pub use learn::LearnPage;
pub use race::RacePage;
pub use run::RunPage;
pub use solutions::SolutionsPage;

use yew::prelude::*;

use super::hooks::ChildrenProps;
use board::KeptEditsProvider;
use compare::SessionProvider;
use learn::{DeskProvider, JottingsProvider};
use solutions::KeptCountsProvider;

/// Holds what outlasts a visit to another page: a board's edits, an experiment, counts, a class's marks.
#[component]
pub fn LastingState(props: &ChildrenProps) -> Html {
    html! {
        <KeptEditsProvider>
            <SessionProvider>
                <KeptCountsProvider>
                    <DeskProvider>
                        <JottingsProvider>{ props.children.clone() }</JottingsProvider>
                    </DeskProvider>
                </KeptCountsProvider>
            </SessionProvider>
        </KeptEditsProvider>
    }
}
