//! Draws a search tree, with the root at the top.

use std::fmt::Write;

use yew::prelude::*;

use super::Props;
use crate::algorithms::picture::Tree;
use crate::board::Square;

/// Between the centres of neighbouring nodes, across and down.
const ACROSS: f64 = 27.0;
const DOWN: f64 = 32.0;
/// Room on the left for the columns' names.
const LEFT: f64 = 66.0;
/// Siblings shown on each side of a node of the path.
const BESIDE: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Path,
    Dead,
    Ahead,
}

/// Only numbers go into the markup.
#[derive(Default)]
struct Sketch {
    edges: String,
    nodes: String,
    width: i32,
    height: i32,
}

type Place = (f64, usize);

fn pixel((across, level): Place) -> (i32, i32) {
    (
        (LEFT + across * ACROSS) as i32,
        (6.0 + level as f64 * DOWN) as i32,
    )
}

impl Sketch {
    fn node(
        &mut self,
        props: &Props,
        parent: Place,
        place: Place,
        queen: Square,
        state: State,
        is_solution: bool,
    ) {
        let ((x, y), (from_x, from_y)) = (pixel(place), pixel(parent));
        let class = ["path", "dead", "ahead"][state as usize];
        let row = props.numbering.row(queen.row, props.n());
        _ = write!(
            self.edges,
            r#"<path class="{class}" d="M{from_x} {from_y} {x} {y}"/>"#
        );
        _ = write!(
            self.nodes,
            r#"<g class="{class}" transform="translate({x} {y})"><circle r="11"/><text>{row}</text>"#
        );
        if state == State::Dead {
            self.nodes.push_str(r#"<path d="M-8 8 8-8"/>"#);
        }
        if is_solution {
            self.nodes
                .push_str(r#"<path class="solution" d="m-5 19 4 4 6-8"/>"#);
        }
        self.nodes.push_str("</g>");
        self.width = self.width.max(x + 14);
        self.height = self.height.max(y + if is_solution { 26 } else { 14 });
    }

    fn name_level(&mut self, props: &Props, level: usize, column: u32) {
        let (y, column) = (pixel((0.0, level)).1, props.numbering.column(column));
        _ = write!(
            self.nodes,
            r#"<text class="level" y="{y}">col {column}</text>"#
        );
    }

    fn finish(self, root: Place, description: &str) -> Html {
        let (
            Self {
                edges,
                nodes,
                width,
                height,
            },
            (x, y),
        ) = (self, pixel(root));
        Html::from_html_unchecked(AttrValue::from(format!(
            r#"<svg class="inside-tree" role="img" aria-label="{description}" width="{width}" height="{height}">{edges}<circle class="root" cx="{x}" cy="{y}" r="4"/>{nodes}</svg>"#
        )))
    }
}

/// The last levels of the path, with the siblings of each of its nodes.
pub fn around_path(props: &Props, tree: &Tree) -> Html {
    let path = &tree.path[tree.path.len() - tree.siblings.len()..];
    let mut sketch = Sketch::default();
    let root = (BESIDE as f64, 0);
    let mut parent = root;
    for (level, (queen, siblings)) in (1..).zip(path.iter().zip(&tree.siblings)) {
        let own = siblings
            .iter()
            .position(|sibling| sibling == queen)
            .unwrap_or(0);
        let shown = own.saturating_sub(BESIDE)..siblings.len().min(own + BESIDE + 1);
        let place = |index: usize| {
            (
                root.0 + (index - shown.start) as f64 - (shown.len() - 1) as f64 / 2.0,
                level,
            )
        };
        for index in shown.clone() {
            let state =
                [State::Dead, State::Path, State::Ahead][(index.cmp(&own) as i8 + 1) as usize];
            sketch.node(props, parent, place(index), siblings[index], state, false);
        }
        sketch.name_level(props, level, queen.column);
        parent = place(own);
    }
    sketch.finish(root, &format!("The path has depth {}.", tree.path.len()))
}

/// Every node. Leaves stand side by side in the order of their visits, and a parent above its children.
pub fn whole(props: &Props, tree: &Tree) -> Html {
    let branches = &tree.whole;
    let subtree_end = |index: usize| {
        let later = branches[index + 1..]
            .iter()
            .position(|other| other.depth <= branches[index].depth);
        later.map_or(branches.len(), |offset| index + 1 + offset)
    };
    let leaves_before = |end: usize| {
        (0..end)
            .filter(|&index| subtree_end(index) == index + 1)
            .count() as f64
    };
    let root = ((leaves_before(branches.len()) - 1.0) / 2.0, 0);
    let (visited, mut sketch, mut ancestors) =
        (props.frame.steps as usize, Sketch::default(), vec![root]);
    for (index, branch) in branches.iter().enumerate() {
        let end = subtree_end(index);
        let place = (
            (leaves_before(index) + leaves_before(end) - 1.0) / 2.0,
            branch.depth,
        );
        let state = match visited {
            _ if visited <= index => State::Ahead,
            _ if visited <= end && !tree.path.is_empty() => State::Path,
            _ => State::Dead,
        };
        ancestors.truncate(branch.depth);
        sketch.node(
            props,
            ancestors[branch.depth - 1],
            place,
            branch.square,
            state,
            branch.is_solution,
        );
        ancestors.push(place);
    }
    for (level, queen) in (1..).zip(&tree.path) {
        sketch.name_level(props, level, queen.column);
    }
    sketch.finish(
        root,
        &format!(
            "The tree has {} nodes below its root, of which {visited} have been visited.",
            branches.len()
        ),
    )
}
