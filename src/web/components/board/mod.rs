//! The board on a canvas: as wide as its container, sharp on any screen, with gliding queens.

mod paint;
mod pieces;

pub use paint::{Painter, Palette};

use std::rc::Rc;

use gloo::utils::window;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use crate::board::{Layout, Numbering, Scene, Square};
use crate::formats::words::counted;
use crate::web::browser::clock;
use crate::web::browser::dom::{LONGEST_CANVAS_SIDE, matches_media, pen_of, set_side};
use crate::web::hooks::{use_animation_frames, use_appearance, use_resize};

const GLIDE_MILLIS: f64 = 180.0;

#[derive(PartialEq, Properties)]
pub struct BoardCanvasProps {
    pub scene: Rc<Scene>,
    /// Whether a queen that changes rows slides there.
    #[prop_or_default]
    pub glide: bool,
}

#[component]
pub fn BoardCanvas(BoardCanvasProps { scene, glide }: &BoardCanvasProps) -> Html {
    let (canvas, appearance) = (use_node_ref(), use_appearance());
    let palette = use_memo(appearance.dark, |_| Palette::of_page());
    let slide = use_slide(&scene.layout, *glide);
    let repaint = {
        let (canvas, scene) = (canvas.clone(), Rc::clone(scene));
        move || {
            if let Some(canvas) = canvas.cast() {
                paint(
                    &canvas,
                    &scene,
                    slide.as_deref(),
                    &palette,
                    appearance.numbering,
                );
            }
        }
    };
    use_resize(&canvas, repaint.clone());
    use_effect(repaint);

    let label = format!(
        "A {0} by {0} board with {1} and {2}",
        scene.layout.n,
        counted(scene.layout.queens.len() as u64, "queen"),
        counted(scene.layout.conflicts(), "attacking pair"),
    );
    html! { <canvas ref={canvas} class="board-canvas" role="img" aria-label={label} /> }
}

/// Queens on their way from an earlier layout.
struct Slide {
    from: Layout,
    since: f64,
}

impl Slide {
    /// From 0 to 1.
    fn progress(&self) -> f64 {
        ((clock::now() - self.since) / GLIDE_MILLIS).min(1.0)
    }

    /// Where a queen now is, which may be between rows.
    fn row_of(&self, queen: Square, progress: f64) -> f64 {
        let earlier = self
            .from
            .queens
            .binary_search_by_key(&queen.column, |other| other.column);
        let from = earlier.map_or(queen.row, |index| self.from.queens[index].row);
        let to = f64::from(queen.row);
        to + (f64::from(from) - to) * (1.0 - progress).powi(2)
    }
}

/// The slide to this layout from the one before. It renders every frame until the queens have arrived.
#[hook]
fn use_slide(layout: &Layout, wanted: bool) -> Option<Rc<Slide>> {
    let (last, redraw) = (use_mut_ref(Layout::default), use_force_update());
    let slide = use_memo(layout.clone(), |layout| {
        let from = last.replace(layout.clone());
        let slides =
            wanted && from.n == layout.n && !matches_media("(prefers-reduced-motion: reduce)");
        slides.then(|| {
            Rc::new(Slide {
                from,
                since: clock::now(),
            })
        })
    });
    let slide = (*slide).clone().filter(|slide| slide.progress() < 1.0);
    use_animation_frames(slide.is_some(), move || redraw.force_update());
    slide
}

fn paint(
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    moving: Option<&Slide>,
    palette: &Palette,
    numbering: Numbering,
) {
    let css_side = canvas.get_bounding_client_rect().width();
    let side = (css_side * window().device_pixel_ratio())
        .round()
        .clamp(1.0, LONGEST_CANVAS_SIDE);
    set_side(canvas, side as u32);
    let Ok(pen) = pen_of(canvas) else { return };
    pen.clear_rect(0.0, 0.0, side, side);
    let painter = Painter {
        pen: &pen,
        side,
        density: side / css_side.max(1.0),
        palette,
        numbering,
    };
    let progress = moving.map_or(1.0, Slide::progress);
    painter.paint(scene, &|queen| {
        moving.map_or(queen.row.into(), |it| it.row_of(queen, progress))
    });
}

/// The square of an n x n board that lies under a pointer, if any does. The event's target is the canvas.
pub fn square_at(pointer: &MouseEvent, n: usize) -> Option<Square> {
    let canvas = pointer.target_dyn_into::<HtmlCanvasElement>()?;
    let area = Element::get_bounding_client_rect(&canvas);
    let margin = area.width() * paint::MARGIN;
    let index =
        |offset: f64| (offset >= 0.0).then(|| (offset / (area.width() - margin) * n as f64) as u32);
    let column = index(f64::from(pointer.client_x()) - area.left() - margin)?;
    let row = index(f64::from(pointer.client_y()) - area.top())?;
    Some(Square::new(column, row)).filter(|square| square.is_on(n))
}
