//! Paints a scene on a canvas.

use std::f64::consts::TAU;

use web_sys::{CanvasRenderingContext2d, Path2d};

use super::{Mark, Scene, Tone};
use crate::board::{Numbering, QUEEN, Square};
use crate::web::shell::css_variable;

/// The share of the picture's side that the coordinates take, on the left and below.
pub const MARGIN: f64 = 0.045;
/// In a square smaller than this many CSS pixels, a queen becomes a point.
const SMALLEST_QUEEN: f64 = 9.0;
const SMALLEST_LABEL: f64 = 17.0;
/// More lines than this would hide the board. Attacked queens are then only coloured.
const MAX_LINES: usize = 400;

/// The page's colours, read once: reading them can make the browser recompute its styles.
pub struct Palette {
    pub light: String,
    pub dark: String,
    pub queen: String,
    pub attack: String,
    pub accent: String,
    pub good: String,
    pub muted: String,
    font: String,
}

impl Palette {
    pub fn of_page() -> Self {
        Self {
            light: css_variable("--square-light"),
            dark: css_variable("--square-dark"),
            queen: css_variable("--queen"),
            attack: css_variable("--attack"),
            accent: css_variable("--accent"),
            good: css_variable("--good"),
            muted: css_variable("--text-muted"),
            font: css_variable("--font"),
        }
    }

    fn of(&self, tone: Tone) -> &str {
        match tone {
            Tone::Plain => &self.queen,
            Tone::Accent => &self.accent,
            Tone::Good => &self.good,
            Tone::Bad => &self.attack,
        }
    }
}

/// A square area of a canvas, from its top left corner.
pub struct Painter<'a> {
    pub pen: &'a CanvasRenderingContext2d,
    /// In the canvas's own pixels.
    pub side: f64,
    /// Those pixels for each CSS pixel.
    pub density: f64,
    pub palette: &'a Palette,
    pub numbering: Numbering,
}

impl Painter<'_> {
    /// Paints over what is there. `row_of` says where a queen is, which may be between rows.
    pub fn paint(&self, scene: &Scene, row_of: &dyn Fn(Square) -> f64) {
        let left = (self.side * MARGIN).round();
        let n = scene.layout.n.max(1);
        let grid = Grid {
            painter: self,
            n,
            left,
            cell: (self.side - left) / n as f64,
        };
        self.pen.set_text_align("center");
        self.pen.set_text_baseline("middle");
        self.pen.set_line_cap("round");
        grid.squares();
        grid.coordinates();
        grid.blocks(&scene.layout.blocked);
        for &pin in &scene.pins {
            grid.tint(pin, &self.palette.accent, 0.15);
        }
        for mark in &scene.marks {
            grid.mark(mark);
        }
        grid.queens(scene, row_of);
        grid.labels(scene);
    }
}

type Point = (f64, f64);

struct Grid<'a> {
    painter: &'a Painter<'a>,
    n: usize,
    left: f64,
    cell: f64,
}

impl Grid<'_> {
    fn at(&self, column: f64, row: f64) -> Point {
        (
            self.left + (column + 0.5) * self.cell,
            (row + 0.5) * self.cell,
        )
    }

    fn centre(&self, square: Square) -> Point {
        self.at(square.column.into(), square.row.into())
    }

    /// Edges fall on whole pixels, which keeps the squares sharp.
    fn edge(&self, index: usize) -> f64 {
        (index as f64 * self.cell).round()
    }

    fn css_cell(&self) -> f64 {
        self.cell / self.painter.density
    }

    fn stroke_width(&self, share: f64) -> f64 {
        (self.cell * share).max(self.painter.density)
    }

    /// Stripes both ways, filled where exactly one lies, make the chequer in O(n).
    fn squares(&self) {
        let Painter { pen, palette, .. } = self.painter;
        let width = self.edge(self.n);
        pen.set_fill_style_str(&palette.light);
        pen.fill_rect(self.left, 0.0, width, width);
        pen.set_fill_style_str(&palette.dark);
        if self.css_cell() < 4.0 {
            pen.set_global_alpha(0.35);
            pen.fill_rect(self.left, 0.0, width, width);
            return pen.set_global_alpha(1.0);
        }
        pen.begin_path();
        for index in (1..self.n).step_by(2) {
            let (from, breadth) = (self.edge(index), self.edge(index + 1) - self.edge(index));
            pen.rect(self.left + from, 0.0, breadth, width);
            pen.rect(self.left, from, width, breadth);
        }
        pen.fill_with_canvas_winding_rule(web_sys::CanvasWindingRule::Evenodd);
    }

    fn coordinates(&self) {
        let Painter {
            pen,
            palette,
            numbering,
            side,
            ..
        } = *self.painter;
        let size = (self.left * 0.58)
            .max(11.0 * self.painter.density)
            .min(self.left * 0.8);
        let room = size * (1.2 + 0.6 * f64::from(self.n.ilog10()));
        let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let every = round
            .into_iter()
            .find(|&every| f64::from(every) * self.cell >= room)
            .unwrap_or(1);
        self.font(size, false);
        pen.set_fill_style_str(&palette.muted);
        for number in (0..=self.n as u32).step_by(every as usize) {
            let (column, row) = match numbering {
                Numbering::Program => (number, number),
                Numbering::Textbook => (number.wrapping_sub(1), self.n as u32 - number),
            };
            if (column as usize) < self.n {
                let ((x, y), text) = (self.centre(Square::new(column, row)), number.to_string());
                drop(pen.fill_text(
                    &text,
                    x.min(side - size * 0.3 * text.len() as f64),
                    side - self.left * 0.42,
                ));
                drop(pen.fill_text_with_max_width(
                    &text,
                    self.left * 0.45,
                    y.max(size / 2.0),
                    self.left * 0.88,
                ));
            }
        }
    }

    fn font(&self, size: f64, bold: bool) {
        let weight = if bold { 700 } else { 400 };
        self.painter.pen.set_font(&format!(
            "{weight} {}px {}",
            size as u32, self.painter.palette.font
        ));
    }

    fn blocks(&self, blocked: &[Square]) {
        let Painter { pen, palette, .. } = self.painter;
        pen.set_stroke_style_str(&palette.light);
        pen.set_line_width(self.stroke_width(0.05));
        for &square in blocked {
            self.tint(square, &palette.muted, 0.75);
            if self.css_cell() >= SMALLEST_QUEEN {
                let ((x, y), arm) = (self.centre(square), self.cell * 0.18);
                self.line((x - arm, y - arm), (x + arm, y + arm));
                self.line((x - arm, y + arm), (x + arm, y - arm));
            }
        }
    }

    fn tint(&self, square: Square, colour: &str, strength: f64) {
        let (pen, column, row) = (
            self.painter.pen,
            square.column as usize,
            square.row as usize,
        );
        let (x, y) = (self.edge(column), self.edge(row));
        pen.set_fill_style_str(colour);
        pen.set_global_alpha(strength);
        pen.fill_rect(
            self.left + x,
            y,
            (self.edge(column + 1) - x).max(1.0),
            (self.edge(row + 1) - y).max(1.0),
        );
        pen.set_global_alpha(1.0);
    }

    fn line(&self, from: Point, to: Point) {
        let pen = self.painter.pen;
        pen.begin_path();
        pen.move_to(from.0, from.1);
        pen.line_to(to.0, to.1);
        pen.stroke();
    }

    fn mark(&self, mark: &Mark) {
        let Painter {
            pen,
            palette,
            density,
            ..
        } = self.painter;
        pen.set_line_width(self.stroke_width(0.045));
        match *mark {
            Mark::Tint(square, tone, strength) => self.tint(square, palette.of(tone), strength),
            Mark::Heat(square, heat) => {
                self.tint(square, &palette.light, 1.0);
                self.tint(square, palette.of(Tone::Accent), heat);
            }
            Mark::Ring(square, tone) => {
                let ((x, y), reach) = (self.centre(square), (self.cell * 0.46).max(4.0 * density));
                pen.set_stroke_style_str(palette.of(tone));
                pen.stroke_rect(x - reach, y - reach, 2.0 * reach, 2.0 * reach);
            }
            Mark::Queen(square) => {
                self.figures(&mut std::iter::once(self.centre(square)), &palette.queen);
            }
            Mark::Ghost(square, tone) => {
                pen.set_global_alpha(0.3);
                self.figures(&mut std::iter::once(self.centre(square)), palette.of(tone));
                pen.set_global_alpha(1.0);
            }
            Mark::Label(..) => {}
            Mark::Arrow(from, to, tone) => {
                pen.set_stroke_style_str(palette.of(tone));
                self.arrow(self.centre(from), self.centre(to));
            }
            Mark::Threat(from, to) => {
                let dash = js_sys::Array::of1(&self.stroke_width(0.1).max(3.0 * density).into());
                pen.set_stroke_style_str(&palette.attack);
                pen.set_line_width(self.stroke_width(0.03));
                drop(pen.set_line_dash(&dash));
                self.line(self.centre(from), self.centre(to));
                drop(pen.set_line_dash(&js_sys::Array::new()));
            }
        }
    }

    /// Labels come last, and plain ones get a rim of their square's colour, so that no line crosses them.
    fn labels(&self, scene: &Scene) {
        let Painter {
            pen,
            palette,
            density,
            ..
        } = self.painter;
        let has_lines = scene.layout.conflicts() > 0;
        let size = (self.cell * 0.28).max(10.0 * density);
        pen.set_line_width(size * 0.45);
        pen.set_line_join("round");
        pen.set_fill_style_str(&palette.queen);
        for mark in scene
            .marks
            .iter()
            .filter(|_| self.css_cell() >= SMALLEST_LABEL)
        {
            if let Mark::Label(square, text, tone) = mark {
                let ((x, y), width) = (self.centre(*square), self.cell * 0.9);
                self.font(size, *tone != Tone::Plain);
                if has_lines && *tone == Tone::Plain {
                    let is_light = (square.column + square.row) % 2 == 0;
                    pen.set_stroke_style_str(if is_light {
                        &palette.light
                    } else {
                        &palette.dark
                    });
                    drop(pen.stroke_text_with_max_width(text, x, y, width));
                }
                drop(pen.fill_text_with_max_width(text, x, y, width));
            }
        }
    }

    /// It runs beside the squares' centres, where it covers neither queens nor labels.
    fn arrow(&self, from: Point, to: Point) {
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        if length > 0.0 {
            let (dx, dy) = (
                (to.0 - from.0) / length * self.cell,
                (to.1 - from.1) / length * self.cell,
            );
            let offset = |(x, y): Point, along: f64, aside: f64| {
                (x + dx * along + dy * aside, y + dy * along - dx * aside)
            };
            let tip = offset(to, -0.3, 0.32);
            self.line(offset(from, 0.1, 0.32), tip);
            self.line(offset(tip, -0.14, 0.09), tip);
            self.line(offset(tip, -0.14, -0.09), tip);
        }
    }

    fn queens(&self, scene: &Scene, row_of: &dyn Fn(Square) -> f64) {
        let Painter { pen, palette, .. } = self.painter;
        let place = |queen: Square| self.at(queen.column.into(), row_of(queen));
        let segments = scene.layout.attack_segments();
        if segments.len() <= MAX_LINES {
            pen.set_stroke_style_str(&palette.attack);
            pen.set_line_width(self.stroke_width(0.04));
            pen.set_global_alpha(if self.css_cell() < SMALLEST_QUEEN {
                0.35
            } else {
                0.8
            });
            for &(a, b) in &segments {
                self.line(place(a), place(b));
            }
            pen.set_global_alpha(1.0);
        }
        self.figures(
            &mut scene.layout.queens.iter().map(|&queen| place(queen)),
            &palette.queen,
        );
        if self.css_cell() < SMALLEST_QUEEN {
            self.figures(
                &mut segments.iter().flat_map(|&(a, b)| [place(a), place(b)]),
                &palette.attack,
            );
            return;
        }
        self.figures(
            &mut scene.pins.iter().map(|&pin| self.centre(pin)),
            &palette.accent,
        );
        for &pin in &scene.pins {
            let (x, y) = self.centre(pin);
            pen.begin_path();
            drop(pen.arc(
                x - self.cell * 0.38,
                y + self.cell * 0.38,
                self.cell * 0.075,
                0.0,
                TAU,
            ));
            pen.fill();
        }
    }

    /// Queens, or points where there is no room for them.
    fn figures(&self, centres: &mut dyn Iterator<Item = Point>, colour: &str) {
        let pen = self.painter.pen;
        pen.set_fill_style_str(colour);
        let shape = Path2d::new_with_path_string(QUEEN)
            .ok()
            .filter(|_| self.css_cell() >= SMALLEST_QUEEN);
        let point = (self.cell * 0.8)
            .max(if self.n > 2000 { 1.0 } else { 2.0 } * self.painter.density)
            .round();
        for (x, y) in centres {
            if let Some(shape) = &shape {
                let scale = self.cell * 0.009;
                pen.save();
                drop(pen.transform(scale, 0.0, 0.0, scale, x - 50.0 * scale, y - 50.0 * scale));
                pen.fill_with_path_2d(shape);
                pen.restore();
            } else {
                pen.fill_rect(
                    (x - point / 2.0).round(),
                    (y - point / 2.0).round(),
                    point,
                    point,
                );
            }
        }
    }
}
