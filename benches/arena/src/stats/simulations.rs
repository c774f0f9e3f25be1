//! The intervals and the sequential test, tried on bots whose true strength is known.

use snake_ai::BotRng;

use super::{
    Estimate, Ratings, Sprt, Verdict,
    elo::{ELO_PER_LOGIT, expected_share},
};

/// Two bots, in a game where the seed may matter more than they do.
#[derive(Clone, Copy, Debug)]
struct Match {
    lead: f64,
    /// How often the seed hands both rounds to one colour, so that the bots split them.
    split: f64,
    /// How often the second round of any other seed goes as the first did.
    echo: f64,
}

/// Rounds that are independent, that mostly split, and that mostly agree.
fn matches(lead: f64) -> [Match; 3] {
    [(0.0, 0.0), (0.6, 0.0), (0.0, 0.8)].map(|(split, echo)| Match { lead, split, echo })
}

impl Match {
    fn share(self) -> f64 {
        expected_share(self.lead / ELO_PER_LOGIT)
    }

    /// What the first bot takes of one seed's two points. One round in ten is drawn.
    fn play_seed(self, rng: &mut BotRng) -> f64 {
        const DRAWS: f64 = 0.1;
        let mut chance = |of: f64| f64::from(rng.below(1 << 30)) < of * f64::from(1 << 30);
        if chance(self.split) {
            return 1.0;
        }
        let echoes = chance(self.echo);
        let wins = 0.5 + (self.share() - 0.5) / (1.0 - self.split) / (1.0 - DRAWS);
        let mut round = || if chance(DRAWS) { 0.5 } else { f64::from(chance(wins)) };
        if echoes { 2.0 * round() } else { round() + round() }
    }
}

/// How many of 1,000 tries hold the truth. Chance alone moves that by 14.
fn coverage(truth: f64, mut estimate: impl FnMut() -> Estimate) -> usize {
    (0..1000).map(|_| estimate()).filter(|it| (it.low..=it.high).contains(&truth)).count()
}

/// With few seeds an interval may err on the safe side.
const COVERAGE: [(u32, std::ops::Range<usize>); 2] = [(20, 930..995), (200, 930..972)];

#[test]
fn the_interval_of_the_points_holds_the_truth_95_times_in_100() {
    let mut rng = BotRng::new(1);
    for (seeds, expected) in COVERAGE {
        for bots in [matches(0.0), matches(100.0)].concat() {
            let held = coverage(bots.share(), || {
                let shares = (0..seeds).map(|_| bots.play_seed(&mut rng) / 2.0);
                let (sum, squares) = shares.fold((0.0, 0.0), |(s, q), x| (s + x, q + x * x));
                Estimate::mean_share(sum, squares, seeds.into())
            });
            assert!(expected.contains(&held), "{bots:?}, {seeds} seeds: {held}");
        }
    }
}

#[test]
fn the_interval_of_a_rating_holds_the_truth_95_times_in_100() {
    let (truth, mut rng) = ([60.0, -10.0, -50.0], BotRng::new(2));
    for (seeds, expected) in COVERAGE {
        for kind in matches(0.0) {
            let held = coverage(truth[0], || {
                let mut ratings = Ratings::new(3);
                for _ in 0..seeds {
                    let mut points = [[0.0; 3]; 3];
                    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
                        let taken = Match { lead: truth[a] - truth[b], ..kind }.play_seed(&mut rng);
                        (points[a][b], points[b][a]) = (taken, 2.0 - taken);
                    }
                    ratings.add_seed(|a, b| points[a][b]);
                }
                ratings.estimates()[0]
            });
            assert!(expected.contains(&held), "{kind:?}, {seeds} seeds: {held}");
        }
    }
}

const ELO1: f64 = 60.0;

/// Of 400 tests of 0 against [`ELO1`]: the share accepted, and the mean number of seeds.
fn run_tests(bots: Match, rng: &mut BotRng) -> (f64, f64) {
    const TESTS: u32 = 400;
    let (mut accepted, mut seeds) = (0, 0);
    for _ in 0..TESTS {
        let mut test = Sprt::new(0.0, ELO1).unwrap();
        while test.verdict().is_none() {
            test.add_seed(bots.play_seed(rng));
            seeds += 1;
        }
        accepted += u32::from(test.verdict() == Some(Verdict::Accepted));
    }
    (f64::from(accepted) / f64::from(TESTS), f64::from(seeds) / f64::from(TESTS))
}

#[test]
fn the_sequential_test_is_wrong_about_once_in_twenty() {
    let mut rng = BotRng::new(3);
    for (equal, stronger) in matches(0.0).into_iter().zip(matches(ELO1)) {
        let errors = [run_tests(equal, &mut rng).0, 1.0 - run_tests(stronger, &mut rng).0];
        // Two standard errors above 5%.
        assert!(errors.iter().all(|&rate| rate < 0.072), "{equal:?}: {errors:?}");
    }
}

#[test]
fn on_a_clear_difference_it_needs_under_half_the_seeds_of_a_fixed_run() {
    let mut rng = BotRng::new(4);
    for lead in [-ELO1, 2.0 * ELO1] {
        for bots in matches(lead) {
            // A fixed run with the same error rates puts 2 × 1.645 standard errors between the two.
            let between = Match { lead: ELO1 / 2.0, ..bots };
            let gaps = (0..20_000).map(|_| between.play_seed(&mut rng) / 2.0 - between.share());
            let variance = gaps.map(|gap| gap * gap).sum::<f64>() / 20_000.0;
            let fixed = variance * (3.29 / (Match { lead: ELO1, ..bots }.share() - 0.5)).powi(2);
            let (accepted, seeds) = run_tests(bots, &mut rng);
            assert!((accepted - f64::from(lead > 0.0)).abs() < 0.01, "{bots:?}: {accepted}");
            assert!(seeds < fixed / 2.0, "{bots:?}: {seeds} against {fixed}");
        }
    }
}
