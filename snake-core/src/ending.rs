//! What ends a round, and who has won it.

use crate::{Colour, Direction, End, MAX_SNAKES, Obstacle, PositionOf, Size, Snakes, tick::Plan};

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// The end that scores and lengths alone bring about.
    #[inline]
    pub(crate) fn end_by_growth(&self) -> Option<End> {
        let is_full = self.free_cells() == 0;
        let Some(target) = self.rules().target() else {
            return is_full.then_some(End::Filled);
        };
        let mut winners = self.living().filter(|(_, snake)| snake.score() >= target);
        match (winners.next(), winners.next()) {
            (Some((colour, _)), None) => Some(End::Won(colour)),
            (Some(_), Some(_)) => Some(End::Draw),
            (None, _) => is_full.then_some(End::Draw),
        }
    }

    /// The end that the death of the blocked snakes, of which there are some, brings about.
    #[inline]
    pub(crate) fn end_by_crash(&self, plan: &Plan) -> Option<End> {
        if self.snake_count() == 1 {
            let hit_wall = self.describe_crash(plan, 0).obstacle == Obstacle::Wall;
            return Some(if hit_wall { End::Wall } else { End::SelfBite });
        }
        let survivors = plan.living & !plan.blocked;
        match survivors.count_ones() {
            0 => Some(End::Draw),
            1 => Some(End::Won(Colour::ALL[survivors.trailing_zeros() as usize])),
            _ => None,
        }
    }

    /// Whether some fatal tick ends the round as `end`. Such a tick leaves the position as it is.
    pub(crate) fn can_crash_into(&self, end: End) -> bool {
        let choices = 3_u32.pow(self.living().count() as u32);
        !self.can_bump()
            && (0..choices).any(|mut choice| {
                let mut moves = [Direction::Up; MAX_SNAKES];
                for (colour, snake) in self.living() {
                    moves[colour.index()] =
                        Direction::from_bits(snake.heading() as u32 + 3 + choice % 3);
                    choice /= 3;
                }
                let plan = self.plan(&moves);
                plan.blocked != 0 && self.end_by_crash(&plan) == Some(end)
            })
    }
}
