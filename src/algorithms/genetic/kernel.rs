//! Cut and crossfill, and the score of a permutation, in SIMD for boards up to 32 x 32.
//! They change the speed, and never a result.
//!
//! The plain loops have lengths that depend on the cut, and the processor loses more time in guessing
//! those wrong than the arithmetic takes. Here a chromosome is two vectors of sixteen bytes, and
//! every child takes the same path.

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{u8x16, u16x8, u32x4};

use super::Gene;
use crate::lanes::{LANES, SURVIVORS_FIRST};

pub const MOST_QUEENS: usize = 32;
/// Eight more, so that a whole vector can be written from any place.
pub const ROOM: usize = MOST_QUEENS + LANES;

/// A chromosome with room behind it. What the room holds does not matter.
pub type Padded = [Gene; ROOM];

/// The places of the genes in the left vector and in the right one.
const LEFT: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
const RIGHT: u8x16 = u8x16::from_array([
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
]);
const BITS: u8x16 = u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);

/// The first parent's genes up to the cut, and then the missing ones in the second's order from there.
#[inline(never)]
pub fn crossfill(first: &Padded, second: &Padded, length: usize, cut: usize, child: &mut Padded) {
    let (cuts, lengths) = (splat(cut), splat(length));
    let (left, right) = as_bytes(first);
    let taken = set_of(left | LEFT.simd_ge(cuts), right | RIGHT.simd_ge(cuts));
    let [a, b, c, d, _] = *cast_ref::<_, [[Gene; LANES]; ROOM / LANES]>(first);
    let copy = cast_mut::<_, [[Gene; LANES]; ROOM / LANES]>(child);
    (copy[0], copy[1], copy[2], copy[3]) = (a, b, c, d);

    // The second parent, read round from the cut.
    let second = as_bytes(second);
    let (left, right) = (LEFT + cuts, RIGHT + cuts);
    let left = genes_at(second, left.min(left - lengths));
    let right = genes_at(second, right.min(right - lengths));

    let unwanted = held_by(taken, left) | held_by(taken, right) << 16 | (u64::MAX << length) as u32;
    let mut place = write_survivors(left.interleave_low(u8x16::ZERO), unwanted, cut, child);
    place = write_survivors(
        left.interleave_high(u8x16::ZERO),
        unwanted >> 8,
        place,
        child,
    );
    place = write_survivors(
        right.interleave_low(u8x16::ZERO),
        unwanted >> 16,
        place,
        child,
    );
    write_survivors(
        right.interleave_high(u8x16::ZERO),
        unwanted >> 24,
        place,
        child,
    );
}

#[inline(always)]
fn splat(value: usize) -> u8x16 {
    let bytes = value as u32 * 0x0101_0101;
    cast([bytes, bytes, bytes, bytes])
}

#[inline(always)]
fn as_bytes(genes: &Padded) -> (u8x16, u8x16) {
    let [a, b, c, d, _] = *cast_ref::<_, [[Gene; LANES]; ROOM / LANES]>(genes);
    (
        u8x16::narrow_i16x8(cast(a), cast(b)),
        u8x16::narrow_i16x8(cast(c), cast(d)),
    )
}

#[inline(always)]
fn genes_at((left, right): (u8x16, u8x16), places: u8x16) -> u8x16 {
    left.shuffle_zeroing(places) | right.shuffle_zeroing(places - splat(16))
}

/// The rows below 32 in two vectors, as a set of 32 bits in each lane.
#[inline(always)]
fn set_of(left: u8x16, right: u8x16) -> u8x16 {
    #[inline(always)]
    fn eight_from(first: usize, left: u8x16, right: u8x16) -> u8x16 {
        BITS.shuffle_zeroing(left - splat(first)) | BITS.shuffle_zeroing(right - splat(first))
    }
    let (a, b) = (eight_from(0, left, right), eight_from(8, left, right));
    let (c, d) = (eight_from(16, left, right), eight_from(24, left, right));
    let low: u16x8 = cast(a.interleave_low(b) | a.interleave_high(b));
    let high: u16x8 = cast(c.interleave_low(d) | c.interleave_high(d));
    let sets: u32x4 = cast(low.interleave_low(high) | low.interleave_high(high));
    let sets = sets | sets.shuffle_consts::<2, 3, 0, 1>();
    cast(sets | sets.shuffle_consts::<1, 0, 3, 2>())
}

/// A bit for each of the genes that is in the set.
#[inline(always)]
fn held_by(set: u8x16, genes: u8x16) -> u32 {
    let bytes = set.shuffle_zeroing(cast::<_, u8x16>(cast::<_, u16x8>(genes) >> 3) & splat(3));
    let bits = BITS.shuffle_zeroing(genes & splat(7));
    (bytes & bits).simd_eq(bits).to_bitmask().into()
}

/// Writes those of eight genes that have no bit in `dead`, from that place on. Gives the place after them.
#[inline(always)]
fn write_survivors(genes: u8x16, dead: u32, place: usize, child: &mut Padded) -> usize {
    let dead = dead as u8;
    if let Some(room) = child
        .get_mut(place..)
        .and_then(<[_]>::first_chunk_mut::<LANES>)
    {
        *room = cast(genes.shuffle(cast(SURVIVORS_FIRST[usize::from(dead)])));
    }
    place + dead.count_zeros() as usize
}

/// The conflicts of a permutation of `n` rows: the pairs of queens with the same diagonal.
#[inline(never)]
pub fn conflicts(rows: &Padded, n: usize) -> u32 {
    let (left, right) = as_bytes(rows);
    // Each column past the board gets the row 128, and so diagonals of its own.
    let (n, far) = (splat(n), splat(128));
    let (left, right) = (
        LEFT.simd_lt(n).select(left, far),
        RIGHT.simd_lt(n).select(right, far),
    );
    let mut rising = Matches::of(left + LEFT, right + RIGHT);
    let mut falling = Matches::of(left - LEFT, right - RIGHT);
    for _ in 1..8 {
        rising.turn();
        falling.turn();
    }

    let pairs: u16x8 = cast(u8x16::ZERO - rising.found - falling.found);
    let [low, high]: [u64; 2] = cast((pairs >> 8) + (pairs << 8 >> 8));
    // The product's top quarter is the sum of all four.
    ((low + high).wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
}

/// Finds the equal pairs among 32 bytes, by turning copies of the two vectors past them.
/// After seven turns every byte has met every other once.
struct Matches {
    left: u8x16,
    right: u8x16,
    /// The right vector after a half turn.
    opposite: u8x16,
    turned: (u8x16, u8x16),
    /// Each match adds -1 to some lane.
    found: u8x16,
}

impl Matches {
    #[inline(always)]
    fn of(left: u8x16, right: u8x16) -> Self {
        const HALF_TURN: u8x16 =
            u8x16::from_array([8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7]);
        let opposite = right.shuffle(HALF_TURN);
        // A half turn meets each pair within a vector twice, so only its first eight lanes count.
        let [within, _]: [u64; 2] =
            cast(left.simd_eq(left.shuffle(HALF_TURN)) + right.simd_eq(opposite));
        let found = cast::<_, u8x16>([within, 0]) + left.simd_eq(right) + left.simd_eq(opposite);
        Self {
            left,
            right,
            opposite,
            turned: (left, right),
            found,
        }
    }

    #[inline(always)]
    fn turn(&mut self) {
        const TURN: u8x16 =
            u8x16::from_array([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]);
        let (left, right) = (self.turned.0.shuffle(TURN), self.turned.1.shuffle(TURN));
        let within = left.simd_eq(self.left) + right.simd_eq(self.right);
        self.found += within + left.simd_eq(self.right) + left.simd_eq(self.opposite);
        self.turned = (left, right);
    }
}
