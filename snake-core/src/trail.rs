use crate::Direction;

/// The last 4,096 moves of a snake, two bits each.
///
/// Each move is shifted into the next of 256 lanes, so the move made `age` ticks ago is `age`
/// lanes back and `age / 256` places deep. Consecutive ticks never touch the same word.
#[derive(Clone)]
pub(crate) struct Trail {
    lanes: [u32; 256],
    newest: u32,
}

impl Trail {
    pub(crate) const EMPTY: Self = Self { lanes: [0; 256], newest: 0 };

    #[inline]
    const fn place(&self, age: u32) -> (usize, u32) {
        (self.newest.wrapping_sub(age) as u8 as usize, (age >> 8) * 2)
    }

    #[inline]
    pub(crate) const fn get(&self, age: u32) -> Direction {
        let (lane, shift) = self.place(age);
        Direction::from_bits(self.lanes[lane].wrapping_shr(shift))
    }

    /// Fills in a move that has not been set yet.
    pub(crate) const fn set(&mut self, age: u32, direction: Direction) {
        let (lane, shift) = self.place(age);
        self.lanes[lane] += (direction as u32).wrapping_shl(shift);
    }

    #[inline]
    pub(crate) const fn push(&mut self, direction: Direction) {
        self.newest = self.newest.wrapping_add(1);
        let lane = &mut self.lanes[self.newest as u8 as usize];
        *lane = (*lane << 2) + direction as u32;
    }

    /// The lane that the next push will change.
    #[inline]
    pub(crate) const fn next_lane(&self) -> u32 {
        self.lanes[self.newest.wrapping_add(1) as u8 as usize]
    }

    /// Takes back a push, given the [`next_lane`](Self::next_lane) from before it.
    #[inline]
    pub(crate) const fn pop(&mut self, lane: u32) {
        self.lanes[self.newest as u8 as usize] = lane;
        self.newest = self.newest.wrapping_sub(1);
    }
}
