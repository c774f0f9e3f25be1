//! Expert's search against one that tries everything.

use proptest::prelude::*;
use snake_ai::{Expert, ExpertWeights, Verdict, safe_moves};
use snake_core::{Board, Colour, Direction, Duel, DuelGame, End};

use crate::{common::seeded, duels};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Lost,
    Open,
    Won,
}

fn turns(duel: &Duel, colour: Colour) -> [Direction; 3] {
    let heading = duel.snake(colour).heading();
    [heading, heading.turn_left(), heading.turn_right()]
}

/// The worst that the rival can do within `ticks` if `me` starts with `way`.
fn fate(duel: &Duel, me: Colour, way: Direction, ticks: u32) -> Fate {
    let after = |reply| {
        let (mut next, mut moves) = (duel.clone(), [reply; 2]);
        moves[me.index()] = way;
        match next.step(moves).unwrap().end {
            Some(End::Won(winner)) if winner == me => Fate::Won,
            Some(End::Won(_)) => Fate::Lost,
            None if ticks > 1 => best_fate(&next, me, ticks - 1),
            _ => Fate::Open,
        }
    };
    turns(duel, me.rival()).map(after).into_iter().min().unwrap()
}

fn best_fate(duel: &Duel, me: Colour, ticks: u32) -> Fate {
    turns(duel, me).map(|way| fate(duel, me, way, ticks)).into_iter().max().unwrap()
}

pub(crate) fn weights(values: [i16; 12]) -> ExpertWeights {
    let mut weights = ExpertWeights::TUNED;
    [
        weights.race,
        weights.delay,
        weights.outlying_fruit,
        weights.off_post,
        weights.late_to_post,
        weights.off_centre,
        weights.territory_at_meal,
        weights.territory_before_meal,
        weights.crowded,
        weights.cramped,
        weights.on_edge,
        weights.contempt,
    ] = values;
    weights
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_misses_no_win_or_loss_within_three_ticks((duel, me) in duels()) {
        prop_assume!(duel.end().is_none() && duel.board().area() <= 600);
        let way = Expert::with_nodes(1000).search(&duel, me).direction;
        let best = best_fate(&duel, me, 3);
        // It follows forced moves further, so the win that it takes may be a longer one.
        let is_as_good = fate(&duel, me, way, 3) == best
            || best == Fate::Won && fate(&duel, me, way, 6) == Fate::Won;
        prop_assert!(is_as_good, "{me} went {way} and could have had {best:?} in {duel:?}");
    }

    #[test]
    fn an_analysis_calls_each_quick_loss_lost_and_no_other((duel, me) in duels()) {
        prop_assume!(duel.end().is_none() && duel.board().area() <= 400);
        let report = Expert::with_nodes(2000).analyse(&duel, me);
        prop_assert_eq!(report.moves().count(), safe_moves(&duel, duel.snake(me)).len().max(1));
        prop_assert_eq!(report.value_of(report.direction).map(|best| best.verdict), report.verdict());
        for value in report.moves() {
            let is_quick_loss = matches!(value.verdict, Verdict::Lost { ticks: ..=3 });
            let is_lost = matches!(value.verdict, Verdict::Lost { .. });
            let loses_soon = fate(&duel, me, value.direction, 3) == Fate::Lost;
            prop_assert!(value.is_exact);
            prop_assert!(if loses_soon { is_lost } else { !is_quick_loss }, "{value:?} in {duel:?}");
        }
    }

    #[test]
    fn extreme_weights_still_give_a_safe_move(
        (duel, me) in duels(),
        values in prop::array::uniform12(prop::sample::select(&[i16::MIN, i16::MAX][..])),
    ) {
        let way = Expert::with_nodes(30).weighing(weights(values)).search(&duel, me).direction;
        let mut safe = safe_moves(&duel, duel.snake(me)).peekable();
        prop_assert!(safe.peek().is_none() || safe.any(|step| step.direction == way));
    }
}

#[test]
fn it_spends_its_budget_exactly_and_goes_deeper_with_more() {
    let game = DuelGame::duel(Board::LARGE, 15, 1).unwrap();
    let budgets = [30, 300, 3000, 30_000];
    let reports =
        budgets.map(|nodes| Expert::with_nodes(nodes).search(game.position(), Colour::Green));
    assert_eq!(reports.map(|report| report.nodes), budgets);
    assert!(reports.is_sorted_by(|less, more| less.depth < more.depth), "{reports:?}");
    assert!(reports[3].depth >= 8, "{reports:?}");
}

#[test]
fn the_expected_line_plays_out_to_the_verdict() {
    let mut duel: Duel = "
        . . > > A . . . . .
        > > > > > > G . . .
        . . . . . . * . . .
        . . . . . . . . . .
    "
    .parse()
    .unwrap();
    let report = Expert::new().search(&duel, Colour::Green);
    assert_eq!(report.verdict(), Some(Verdict::Won { ticks: 2 }));
    // Amber's move is forced, so only an analysis looks at it.
    assert_eq!(Expert::new().search(&duel, Colour::Amber).verdict(), None);
    assert!(Expert::new().analyse(&duel, Colour::Amber).is_lost());

    assert_eq!(report.line().len(), 2);
    for moves in report.line() {
        duel.step([moves[0], moves[1]]).unwrap();
    }
    assert_eq!(duel.end(), Some(End::Won(Colour::Green)));
}

#[test]
fn a_slower_loss_and_a_quicker_win_are_better() {
    let (lost, won) = (|ticks| Verdict::Lost { ticks }, |ticks| Verdict::Won { ticks });
    let rising = [lost(1), lost(9), Verdict::Open(-5), Verdict::Open(5), won(9), won(1)];
    assert!(rising.is_sorted_by(|worse, better| worse < better));
}
