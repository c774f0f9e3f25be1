//! The snake's body, and a trip that carries it further.

use alloc::vec::Vec;

use snake_core::Solo;

use super::{
    streets::Streets,
    table::{Spot, Table, Tick},
};

/// The spots of the body from tail to head, followed by those that the head goes on to visit.
///
/// Nothing is eaten on the way, so the spot at index `i` can be entered again on tick `i + 1`.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    spots: Vec<Spot>,
    length: usize,
    opens: Table<Tick>,
    face_clears: Table<Tick>,
}

impl Track {
    /// Becomes the body of the snake in `position`, which `streets` must carry.
    pub(super) fn load(&mut self, streets: &Streets, position: &Solo) {
        self.length = position.snake().length();
        self.spots.clear();
        self.spots.reserve(2 * streets.area());
        self.opens.reset(streets.area(), 0);
        self.face_clears.reset(streets.face_count(), 0);
        for cell in position.snake().cells().rev() {
            self.push(streets, streets.spot(cell));
        }
    }

    /// Becomes `body` followed by `trip`.
    pub(super) fn retrace(&mut self, streets: &Streets, body: &Self, trip: &[Spot]) {
        self.length = body.length;
        self.spots.clear();
        self.spots.reserve(2 * streets.area());
        self.spots.extend(&body.spots);
        self.opens.copy_from(&body.opens);
        self.face_clears.copy_from(&body.face_clears);
        for &spot in trip {
            self.push(streets, spot);
        }
    }

    #[inline]
    pub(super) fn push(&mut self, streets: &Streets, spot: Spot) {
        self.spots.push(spot);
        let gone = self.spots.len() as Tick;
        self.opens[spot] = gone;
        for face in streets[spot].faces {
            self.face_clears[face] = gone;
        }
    }

    /// The length of the snake on the way.
    #[inline]
    pub(super) fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub(super) fn spots(&self) -> &[Spot] {
        &self.spots
    }

    #[inline]
    pub(super) fn trip(&self) -> &[Spot] {
        &self.spots[self.length..]
    }

    /// The number of moves made.
    #[inline]
    pub(super) fn now(&self) -> Tick {
        (self.spots.len() - self.length) as Tick
    }

    #[inline]
    pub(super) fn head(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    /// For each spot, the first tick on which the head may enter it.
    #[inline]
    pub(super) fn opens(&self) -> &Table<Tick> {
        &self.opens
    }

    /// The exit to take if the head has a choice and one exit does more harm than the other.
    ///
    /// Coming alongside a face that the body already touches closes a ring, which fences free cells
    /// off until the tail has passed that face. Fences that fall by tick `horizon` do no harm.
    #[inline]
    pub(super) fn exit_with_less_fence(&self, streets: &Streets, horizon: Tick) -> Option<usize> {
        let exits = streets[self.head()].exits;
        let [around, across] =
            [0, 1].map(|exit| self.face_clears[streets[exits[exit]].faces[exit]].max(horizon));
        (around != across).then_some(usize::from(across < around))
    }
}
