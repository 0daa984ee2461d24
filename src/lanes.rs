//! Drops some of a vector's eight 16-bit lanes without a branch. The tuned kernels share it.

pub const LANES: usize = 8;

/// For each set of dead lanes, the byte shuffle that moves the others to the front.
pub static SURVIVORS_FIRST: [[u8; 16]; 1 << LANES] = {
    let mut table = [[0; 16]; 1 << LANES];
    let mut dead = 0;
    while dead < table.len() {
        let (mut lane, mut kept) = (0, 0);
        while lane < LANES {
            if dead >> lane & 1 == 0 {
                table[dead][2 * kept] = 2 * lane as u8;
                table[dead][2 * kept + 1] = 2 * lane as u8 + 1;
                kept += 1;
            }
            lane += 1;
        }
        dead += 1;
    }
    table
};
