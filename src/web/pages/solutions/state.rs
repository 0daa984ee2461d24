//! The state of the Solutions page, and the actions that change it.

use std::rc::Rc;

use yew::prelude::*;

use crate::board::{Board, Puzzle};
use crate::formats::parameters::Draft;
use crate::formats::words::grouped;
use crate::lab::counting::{GalleryPage, Request, SolutionCount, SolutionsLink, Stretch};

/// The heat map and the download visit every solution. This many take about a second.
pub const MOST_LISTED: u64 = 400_000;

#[derive(Clone, PartialEq)]
pub struct Exploration {
    /// The settings as typed, and the page of the gallery that is shown or being looked for.
    pub link: SolutionsLink,
    /// The last valid puzzle, which everything below is about.
    pub puzzle: Puzzle,
    /// Whether a refused value keeps that from being shown.
    pub is_refused: bool,
    /// Its count, once that is finished.
    pub count: Option<SolutionCount>,
    pub shown: GalleryPage,
    /// Whether the page in `link` is still to be found.
    turning: bool,
    pub alerts: Vec<String>,
}

pub enum ExplorationAction {
    Edit(Draft),
    Group(bool),
    Turn(u64),
    StopTurning,
    /// Says why what the user asked for was not done.
    Refuse(String),
    /// A worker's answers come with their question, which may be outdated by then.
    Counted(Puzzle, SolutionCount),
    Found(Puzzle, Stretch, Vec<Board>),
    Failed(String),
}

#[derive(PartialEq, Properties)]
pub struct ExplorationProps {
    pub state: UseReducerHandle<Exploration>,
}

impl Reducible for Exploration {
    type Action = ExplorationAction;

    fn reduce(self: Rc<Self>, action: ExplorationAction) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        if !matches!(
            action,
            ExplorationAction::Counted(..) | ExplorationAction::Found(..)
        ) {
            next.alerts.clear();
        }
        match action {
            ExplorationAction::Edit(draft) => next.edit(draft),
            ExplorationAction::Group(classes) => next.open_gallery(classes),
            ExplorationAction::Turn(page) => next.turn_to(page),
            ExplorationAction::StopTurning => next.stop_turning(),
            ExplorationAction::Refuse(reason) => next.alerts.push(reason),
            ExplorationAction::Counted(puzzle, count) if puzzle == next.puzzle => {
                next.take_count(count);
            }
            ExplorationAction::Found(puzzle, way, solutions)
                if puzzle == next.puzzle && next.way().as_ref() == Some(&way) =>
            {
                (next.shown.index, next.shown.solutions) = (next.link.page, solutions);
                next.turning = false;
            }
            ExplorationAction::Counted(..) | ExplorationAction::Found(..) => {}
            ExplorationAction::Failed(cause) => {
                next.stop_turning();
                next.alerts.push(cause);
            }
        }
        next.into()
    }
}

impl Exploration {
    pub fn open(query: &str) -> Self {
        let (link, mut alerts) = SolutionsLink::read(query);
        let request = Request::of(&link.draft);
        // A default may stand in for the size, but to drop pins would be to count another puzzle.
        let is_refused = request.fields[1..]
            .iter()
            .any(|field| field.problem.is_some());
        if request.problem().is_some() && !is_refused {
            alerts.insert(
                0,
                format!(
                    "The link's n was not used, so this is the {0} x {0} board.",
                    request.puzzle.n()
                ),
            );
        }
        Self {
            puzzle: request.puzzle,
            is_refused,
            count: None,
            shown: GalleryPage {
                classes: link.classes,
                ..GalleryPage::default()
            },
            turning: true,
            link,
            alerts,
        }
    }

    /// Takes new settings, and starts afresh if they make another valid puzzle.
    fn edit(&mut self, draft: Draft) {
        let request = Request::of(&draft);
        self.is_refused = request.problem().is_some();
        if !self.is_refused && request.puzzle != self.puzzle {
            (self.puzzle, self.count) = (request.puzzle, None);
            self.open_gallery(self.link.classes && self.puzzle.is_plain());
        }
        self.link.draft = draft;
    }

    fn open_gallery(&mut self, classes: bool) {
        self.link.classes = classes;
        self.shown = GalleryPage {
            classes,
            ..GalleryPage::default()
        };
        self.turn_to(0);
    }

    fn turn_to(&mut self, page: u64) {
        (self.link.page, self.turning) = (page, true);
    }

    fn stop_turning(&mut self) {
        (self.link.page, self.turning) = (self.shown.index, false);
    }

    fn take_count(&mut self, count: SolutionCount) {
        self.count = Some(count);
        if count.solutions == 0 {
            self.stop_turning();
        } else if let Some(last) = self.last_page().filter(|&last| last < self.link.page) {
            let missing = grouped(self.link.page + 1);
            self.alerts
                .push(format!("There is no page {missing}, so this is the last."));
            self.turn_to(last);
        }
    }

    /// The size that the fields give, even while they make no puzzle.
    pub fn typed_n(&self) -> usize {
        Request::of(&self.link.draft).puzzle.n()
    }

    /// The way to the page that is being looked for. It may get shorter once the count is in.
    pub fn way(&self) -> Option<Stretch> {
        self.turning
            .then(|| self.shown.way_to(self.link.page, self.total()))
    }

    /// How many entries the gallery has, once that is known.
    pub fn total(&self) -> Option<u64> {
        let count = self.count?;
        if self.link.classes {
            count.fundamental(&self.puzzle)
        } else {
            Some(count.solutions)
        }
    }

    pub fn last_page(&self) -> Option<u64> {
        Some(self.total()?.saturating_sub(1) / self.shown.size())
    }

    pub fn is_listable(&self) -> bool {
        self.count
            .is_some_and(|count| (1..=MOST_LISTED).contains(&count.solutions))
    }
}
