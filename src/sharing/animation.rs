//! Pictures, one after another, as a looping GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette entry that leaves a pixel as the frame before had it.
const UNCHANGED: u8 = 255;

/// The encoder's errors are failed writes and frames of the wrong size.
const CANNOT_FAIL: &str = "the GIF is written to memory, in frames of its own size";

type Colour = [u8; 3];

/// A GIF in the making. Each frame holds only the pixels that changed.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    /// The last picture added, as RGBA.
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Self {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        Self {
            encoder,
            width,
            height,
            shown: Vec::new(),
        }
    }

    /// Adds an opaque RGBA picture of the animation's size, shown for so many hundredths of a second.
    pub fn add(&mut self, rgba: Vec<u8>, hundredths: u16) {
        let before = self.shown.as_chunks::<4>().0;
        let changes = rgba
            .as_chunks::<4>()
            .0
            .iter()
            .enumerate()
            .map(|(i, pixel)| {
                (before.get(i) != Some(pixel)).then_some([pixel[0], pixel[1], pixel[2]])
            });
        let changes: Vec<Option<Colour>> = changes.collect();
        let palette = Palette::of(&changes);
        let indices = changes
            .iter()
            .map(|change| change.map_or(UNCHANGED, |it| palette.index(it)));
        let mut colours = palette.colours.concat();
        colours.resize(3 * 256, 0);
        self.shown = rgba;
        self.encoder
            .write_frame(&Frame {
                width: self.width,
                height: self.height,
                delay: hundredths,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                palette: Some(colours),
                buffer: Cow::Owned(indices.collect()),
                ..Frame::default()
            })
            .expect(CANNOT_FAIL);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }
}

/// The commonest colours of a picture. A board is flat colours with smoothed edges, and this keeps
/// the flat ones exact, which a quantiser made for photographs does not.
struct Palette {
    colours: Vec<Colour>,
    /// For each cell of the colour cube, the nearest of `colours`.
    nearest: Vec<u8>,
}

/// The pixels that fall in one of the colour cube's 32 x 32 x 32 cells.
#[derive(Clone, Copy, Default)]
struct Cell {
    pixels: u32,
    /// The cell's majority colour, if it has one, by Boyer and Moore's vote.
    colour: Colour,
    lead: u32,
}

fn cell_of([red, green, blue]: Colour) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

impl Palette {
    fn of(pixels: &[Option<Colour>]) -> Self {
        let mut cells = vec![Cell::default(); 1 << 15];
        for &colour in pixels.iter().flatten() {
            let cell = &mut cells[cell_of(colour)];
            if cell.lead == 0 {
                cell.colour = colour;
            }
            cell.lead = if cell.colour == colour {
                cell.lead + 1
            } else {
                cell.lead - 1
            };
            cell.pixels += 1;
        }
        let mut nearest = vec![0; cells.len()];
        cells.retain(|cell| cell.pixels > 0);

        let mut colours = Vec::new();
        while let Some(commonest) = (0..cells.len()).max_by_key(|&i| cells[i].pixels)
            && colours.len() < UNCHANGED.into()
        {
            let colour = cells.swap_remove(commonest).colour;
            nearest[cell_of(colour)] = colours.len() as u8;
            colours.push(colour);
        }
        for Cell { colour, .. } in cells {
            let closest = (0..colours.len()).min_by_key(|&i| distance(colours[i], colour));
            nearest[cell_of(colour)] = closest.unwrap_or(0) as u8;
        }
        Self { colours, nearest }
    }

    fn index(&self, colour: Colour) -> u8 {
        self.nearest[cell_of(colour)]
    }
}

fn distance(a: Colour, b: Colour) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}
