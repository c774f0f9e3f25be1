use snake_core::{AnyPosition, Cell, CellSet, Colour, Direction, Size};

use super::Observer;
use crate::{duel::manhattan, flood_fill, moves::safe_move};

/// 21 numbers from 0 to 1, with which a small network learns to play in a minute.
///
/// | Places | For each of up, right, down and left |
/// |---|---|
/// | 0 to 3 | 1 if the snake is heading that way |
/// | 4 to 7 | 1 if that way is a [safe move](crate::safe_moves) |
/// | 8 to 11 | 1 if that way leads nearer to the nearest fruit, as the crow flies |
/// | 12 to 15 | The room behind that move, as a share of the free cells |
/// | 16 to 19 | 1 if a rival's head is next to that cell |
/// | 20 | The snake's length, as a share of the board |
///
/// For a snake that is out, all are 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features;

const COUNT: usize = 21;

impl Observer for Features {
    type Value = f32;

    fn shape(&self) -> &[usize] {
        &[COUNT]
    }

    fn observe<S: Size>(&self, position: &AnyPosition<S>, me: Colour, values: &mut [f32]) {
        let (Some(snake), Some(values)) =
            (position.living_snake(me), values.first_chunk_mut::<COUNT>())
        else {
            return;
        };
        let head = snake.head();
        let fruit = position.fruits().min_by_key(|&fruit| manhattan(position, head, fruit));
        // Most moves lead into one region, which is then filled only once.
        let mut filled = None;
        for way in Direction::ALL {
            let mut set = |group: usize, value: f32| values[4 * group + way as usize] = value;
            set(0, (way == snake.heading()).into());
            let Some(next) = position.neighbour(head, way) else { continue };
            let is_nearer =
                |fruit| manhattan(position, next, fruit) < manhattan(position, head, fruit);
            set(2, fruit.is_some_and(is_nearer).into());
            let mut rivals = position.living().filter(|&(colour, _)| colour != me);
            set(4, rivals.any(|(_, rival)| manhattan(position, rival.head(), next) == 1).into());
            if safe_move(position, snake, way).is_some() {
                set(1, 1.0);
                set(3, room_behind(position, next, &mut filled));
            }
        }
        values[COUNT - 1] = snake.length() as f32 / position.board().area() as f32;
    }
}

fn room_behind<S: Size>(
    position: &AnyPosition<S>,
    cell: Cell,
    filled: &mut Option<(CellSet<S>, f32)>,
) -> f32 {
    // A tail is on its way out, and a snake that follows one never runs out of room.
    if position.occupied().contains(cell) {
        return 1.0;
    }
    filled.take_if(|(region, _)| !region.contains(cell));
    let fill = || {
        let region = flood_fill(position, cell);
        (region, region.len() as f32 / position.free_cells() as f32)
    };
    filled.get_or_insert_with(fill).1
}
