//! A board as a picture. A scene becomes primitives once, and a canvas or an SVG file draws those.

mod chequer;
mod pieces;
mod strip;
mod svg;

pub use strip::{Panel, strip};
pub use svg::{document, inline};

use super::plot::Pixel;
use super::words::counted;
use crate::board::{Mark, Numbering, Scene, Square, Tone};
use chequer::Chequer;

/// The share of the picture's side that the coordinates take, on the left and below.
pub const MARGIN: f64 = 0.045;

/// A scene in words, for those who cannot see it.
pub fn description(scene: &Scene) -> String {
    let (n, layout) = (scene.layout.n, &scene.layout);
    let (queens, conflicts) = (
        counted(layout.queens.len() as u64, "queen"),
        counted(layout.conflicts(), "conflict"),
    );
    format!("A {n} by {n} board with {queens} and {conflicts}")
}

/// The size of a picture, and how its squares are numbered.
#[derive(Clone, Copy)]
pub struct Easel {
    /// In the picture's own pixels.
    pub side: f64,
    /// Those pixels for each CSS pixel.
    pub density: f64,
    /// `None` leaves the coordinates and their margin out.
    pub numbering: Option<Numbering>,
}

impl Easel {
    /// What to draw, from the bottom up. `row_of` says where a queen is, which may be between rows.
    pub fn primitives(self, scene: &Scene, row_of: &dyn Fn(Square) -> f64) -> Vec<Primitive> {
        let mut chequer = Chequer::new(self, scene.layout.n.max(1));
        chequer.squares();
        chequer.coordinates();
        chequer.blocks(&scene.layout.blocked);
        for &pin in &scene.pins {
            chequer.tint(pin, Colour::Accent, 0.15);
        }
        for mark in &scene.marks {
            if let &Mark::Heat(square, _) = mark {
                chequer.tint(square, Colour::Light, 1.0);
            }
        }
        for mark in &scene.marks {
            chequer.mark(mark);
        }
        chequer.queens(scene, row_of);
        chequer.labels(scene);
        chequer.drawn
    }
}

/// Some shapes of one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Primitive {
    pub colour: Colour,
    pub opacity: f64,
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// Each as its left, top, width and height.
    Rectangles(Vec<[f64; 4]>),
    /// Rectangles that are filled only where an odd number of them lie.
    Stripes(Vec<[f64; 4]>),
    Lines {
        ends: Vec<(Pixel, Pixel)>,
        width: f64,
        /// The length of a dash and of a gap, or 0.
        dash: f64,
    },
    /// [`crate::board::QUEEN`] times `scale`, with her top left corner at each place.
    Queens {
        corners: Vec<Pixel>,
        scale: f64,
    },
    Text(Lettering),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub text: String,
    pub centre: Pixel,
    pub size: f64,
    pub is_bold: bool,
    /// A wider text is squeezed.
    pub room: f64,
    /// A border round the letters, so that no line crosses them.
    pub rim: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Light,
    Dark,
    Queen,
    Attack,
    Accent,
    Second,
    Good,
    Muted,
}

impl Colour {
    pub const ALL: [Self; 8] = [
        Self::Light,
        Self::Dark,
        Self::Queen,
        Self::Attack,
        Self::Accent,
        Self::Second,
        Self::Good,
        Self::Muted,
    ];

    /// The CSS variable that holds it on the page.
    pub fn variable(self) -> &'static str {
        self.names().0
    }

    fn on_paper(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Light => ("--square-light", "#f0f2f9"),
            Self::Dark => ("--square-dark", "#c2cbe3"),
            Self::Queen => ("--queen", "#1c2440"),
            Self::Attack => ("--attack", "#c92a3c"),
            Self::Accent => ("--accent", "#3354c4"),
            Self::Second => ("--series-2", "#d55e00"),
            Self::Good => ("--good", "#17703f"),
            Self::Muted => ("--text-muted", "#555e74"),
        }
    }
}

impl From<Tone> for Colour {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Queen,
            Tone::Accent => Self::Accent,
            Tone::Second => Self::Second,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Attack,
        }
    }
}

#[cfg(test)]
mod tests;
