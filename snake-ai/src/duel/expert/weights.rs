use snake_core::AnyPosition;

/// What [`Expert`](crate::Expert) thinks each thing is worth, where a point on the score is 1,000.
///
/// Each weight counts for one snake and against the other. A *step* is one cell on the large lawn,
/// and scales with the board. Any values are safe to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ExpertWeights {
    /// Being the nearer snake to the fruit.
    pub race: i16,
    /// Off the race, for each step until the fruit is eaten.
    pub delay: i16,
    /// Off the race, for a fruit on the wall: eating there leaves the board to the rival.
    pub outlying_fruit: i16,
    /// For each step between the loser of the race and its post, just inside the fruit.
    pub off_post: i16,
    /// For each of those steps that it cannot make before the fruit is eaten.
    pub late_to_post: i16,
    /// For each step between the loser of the race and the centre.
    pub off_centre: i16,
    /// The whole board as territory at the moment of a meal, when the next fruit is placed.
    pub territory_at_meal: i16,
    /// The whole board as territory at the end of a line on which the fruit is still there.
    pub territory_before_meal: i16,
    /// Against a snake, times the part of its body and territory together that is body.
    pub crowded: i16,
    /// Against a snake, for each cell by which its territory is smaller than its body.
    pub cramped: i16,
    /// Against a snake whose head is on the edge of the board.
    pub on_edge: i16,
    /// How far behind it must be to prefer a draw.
    pub contempt: i16,
}

impl ExpertWeights {
    /// The weights that it plays with against one rival, tuned by self-play and rounded.
    pub const TUNED: Self = Self {
        race: 850,
        delay: 14,
        outlying_fruit: 430,
        off_post: 3,
        late_to_post: 6,
        off_centre: 6,
        territory_at_meal: 580,
        territory_before_meal: 350,
        crowded: 1000,
        cramped: 180,
        on_edge: 35,
        contempt: 4000,
    };

    /// Those that it plays with while two or more rivals are alive, tuned in melees of four.
    pub const MELEE: Self = Self {
        race: 940,
        outlying_fruit: 630,
        off_post: 6,
        late_to_post: 0,
        off_centre: 12,
        territory_at_meal: 450,
        territory_before_meal: 670,
        crowded: 250,
        cramped: 135,
        on_edge: 45,
        ..Self::TUNED
    };

    /// These weights, less those that mean nothing in `position`.
    pub(super) fn fitted_to(mut self, position: &AnyPosition) -> Self {
        let (wraps, has_several_fruit) = (position.rules().wraps(), position.fruits().len() > 1);
        if wraps {
            self.on_edge = 0;
        }
        // There is then no centre, or no one race to wait for.
        if wraps || has_several_fruit {
            self = Self { outlying_fruit: 0, off_post: 0, late_to_post: 0, off_centre: 0, ..self };
        }
        // A meal must then be worth more than the next race, whatever ground it costs.
        if has_several_fruit {
            self = Self { race: self.race / 2, territory_at_meal: 0, ..self };
        }
        self
    }

    /// The weights for a fruit that has lain too long. The usual ones would rather hold the centre
    /// for ever than fetch it from a corner.
    pub(super) const fn hurried(self) -> Self {
        Self {
            delay: self.delay.saturating_mul(3),
            territory_before_meal: self.territory_before_meal / 8,
            crowded: self.crowded / 8,
            on_edge: self.on_edge / 8,
            ..self
        }
    }
}

impl Default for ExpertWeights {
    fn default() -> Self {
        Self::TUNED
    }
}
