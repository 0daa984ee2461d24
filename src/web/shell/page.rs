//! The route table: the pages, their addresses and their components.

use yew::prelude::*;

use crate::web::{board, compare, learn, solutions, watch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Run,
    Board,
    Compare,
    Solutions,
    Learn,
}

/// A page is created afresh whenever the address changes from outside (a link, Back, typing),
/// so it reads its query once and from then on only writes it.
#[derive(PartialEq, Properties)]
pub struct PageProps {
    /// What follows the `?` in the address, still percent-encoded.
    pub query: AttrValue,
}

impl Page {
    pub const ALL: [Self; 5] = [
        Self::Run,
        Self::Board,
        Self::Compare,
        Self::Solutions,
        Self::Learn,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "Run",
            Self::Board => "Board",
            Self::Compare => "Compare",
            Self::Solutions => "Solutions",
            Self::Learn => "Learn",
        }
    }

    /// The `href` that opens this page with a query: `#/run?n=8`.
    pub fn link(self, query: &str) -> String {
        let mark = if query.is_empty() { "" } else { "?" };
        format!("#/{}{mark}{query}", self.name().to_ascii_lowercase())
    }

    pub(super) fn view(self, query: AttrValue) -> Html {
        match self {
            Self::Run => html! { <watch::RunPage {query} /> },
            Self::Board => html! { <board::BoardPage {query} /> },
            Self::Compare => html! { <compare::ComparePage {query} /> },
            Self::Solutions => html! { <solutions::SolutionsPage {query} /> },
            Self::Learn => html! { <learn::LearnPage {query} /> },
        }
    }
}
