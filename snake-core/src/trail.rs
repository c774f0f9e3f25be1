use crate::{Direction, Size};

/// A snake's latest moves at two bits each, with room for one move for each cell of the board.
///
/// Each move is shifted into the next lane, so with 256 lanes the move made `age` ticks ago is `age`
/// lanes back and `age / 256` places deep. Consecutive ticks never touch the same word.
#[derive(Clone, Copy)]
pub(crate) struct Trail<S: Size> {
    lanes: S::Lanes,
    newest: u32,
}

impl<S: Size> Trail<S> {
    pub(crate) const EMPTY: Self = Self { lanes: S::NO_LANES, newest: 0 };
    const LANES: u32 = (size_of::<S::Lanes>() / size_of::<u32>()) as u32;

    #[inline(always)]
    fn lane(&self, age: u32) -> usize {
        (self.newest.wrapping_sub(age) % Self::LANES) as usize
    }

    #[inline(always)]
    pub(crate) fn get(&self, age: u32) -> Direction {
        let lane = self.lanes.as_ref()[self.lane(age)];
        Direction::from_bits(lane.wrapping_shr((age / Self::LANES).wrapping_mul(2)))
    }

    /// Fills in a move that has not been set yet.
    pub(crate) fn set(&mut self, age: u32, direction: Direction) {
        let lane = self.lane(age);
        self.lanes.as_mut()[lane] |= (direction as u32).wrapping_shl(age / Self::LANES * 2);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, direction: Direction) {
        self.newest = self.newest.wrapping_add(1);
        let lane = self.lane(0);
        let lane = &mut self.lanes.as_mut()[lane];
        *lane = (*lane << 2) + direction as u32;
    }

    /// The lane that the next push will change.
    #[inline(always)]
    pub(crate) fn next_lane(&self) -> u32 {
        self.lanes.as_ref()[self.lane(u32::MAX)]
    }

    /// Takes back a push, given the [`next_lane`](Self::next_lane) from before it.
    #[inline(always)]
    pub(crate) fn pop(&mut self, before: u32) {
        let lane = self.lane(0);
        self.lanes.as_mut()[lane] = before;
        self.newest = self.newest.wrapping_sub(1);
    }

    /// Takes on at least the latest `moves` of `source`. A short snake needs few of the lanes.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self, moves: u32) {
        if moves > Self::LANES / 16 {
            *self = *source;
            return;
        }
        self.newest = source.newest;
        for lane in (0..moves).map(|age| source.lane(age)) {
            self.lanes.as_mut()[lane] = source.lanes.as_ref()[lane];
        }
    }
}
