use crate::Direction;

/// The last 4,096 moves of a snake, two bits each.
///
/// Each move is shifted into the next of 256 lanes, so the move made `age` ticks ago is `age`
/// lanes back and `age / 256` places deep. Consecutive ticks never touch the same word, and the
/// `u8` cursor wraps for free.
#[derive(Clone)]
pub(crate) struct Trail {
    lanes: [u32; 256],
    newest: u8,
}

/// What it takes to put a trail back as it was before one more move.
#[derive(Clone, Copy)]
pub(crate) struct TrailMark {
    newest: u8,
    next_lane: u32,
}

impl Trail {
    pub(crate) const EMPTY: Self = Self { lanes: [0; 256], newest: 0 };

    #[inline]
    const fn place(&self, age: u16) -> (usize, u16) {
        (self.newest.wrapping_sub(age as u8) as usize, (age >> 8) * 2)
    }

    #[inline]
    pub(crate) const fn get(&self, age: u16) -> Direction {
        let (lane, shift) = self.place(age);
        Direction::from_bits(self.lanes[lane].wrapping_shr(shift as u32))
    }

    /// Fills in a move that has not been set yet.
    pub(crate) const fn set(&mut self, age: u16, direction: Direction) {
        let (lane, shift) = self.place(age);
        self.lanes[lane] += (direction as u32).wrapping_shl(shift as u32);
    }

    #[inline]
    pub(crate) const fn push(&mut self, direction: Direction) {
        self.newest = self.newest.wrapping_add(1);
        let lane = &mut self.lanes[self.newest as usize];
        *lane = (*lane << 2) + direction as u32;
    }

    #[inline]
    pub(crate) const fn mark(&self) -> TrailMark {
        let next_lane = self.lanes[self.newest.wrapping_add(1) as usize];
        TrailMark { newest: self.newest, next_lane }
    }

    #[inline]
    pub(crate) const fn rewind(&mut self, mark: TrailMark) {
        self.newest = mark.newest;
        self.lanes[mark.newest.wrapping_add(1) as usize] = mark.next_lane;
    }
}
