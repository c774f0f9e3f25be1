use std::{fmt, fs, io, num::NonZero, path::PathBuf, slice, thread, time::Duration};

use snake_core::{Board, Duel, Mode, Solo};

use crate::{
    Batch, DuelReport, Entrant, Error, Round, SoloReport, TournamentReport,
    exec::Timeouts,
    report::Heading,
    schedule::{Lineup, Schedule, distinct_names},
    workers::play_all,
};

type Observer<'a> = Box<dyn FnMut(&Batch<'_>) -> io::Result<()> + 'a>;

/// The settings of a run. Finish with [`solo`](Self::solo), [`duel`](Self::duel),
/// [`tournament`](Self::tournament) or [`figures`](Self::figures).
///
/// Game `i` uses seed `seed + i`. A bot that panics stops the run, and the panic is passed on.
///
/// ```
/// use snake_arena::Arena;
/// use snake_core::{Board, Mode};
///
/// let bot = "wanderer".parse()?;
/// let report = Arena::new().games(50).board(Board::SMALL).solo(&bot, Mode::Wrap)?;
/// assert_eq!(report.rounds(), 50);
/// assert!(report.score().value > 1.0);
/// # Ok::<(), snake_arena::Error>(())
/// ```
pub struct Arena<'a> {
    pub(crate) games: u64,
    pub(crate) seed: u64,
    threads: Option<NonZero<usize>>,
    board: Option<Board>,
    target: u32,
    timeouts: Timeouts,
    replays: Option<PathBuf>,
    observer: Option<Observer<'a>>,
}

impl<'a> Arena<'a> {
    /// The number of games unless [`games`](Self::games) is called.
    pub const DEFAULT_GAMES: u64 = 100;
    /// The time for a move unless [`move_timeout`](Self::move_timeout) is called.
    pub const DEFAULT_MOVE_TIMEOUT: Duration = Duration::from_secs(1);
    /// The time to start unless [`start_timeout`](Self::start_timeout) is called.
    pub const DEFAULT_START_TIMEOUT: Duration = Duration::from_secs(5);

    /// 100 games from seed 0, on every core.
    pub fn new() -> Self {
        Self {
            games: Self::DEFAULT_GAMES,
            seed: 0,
            threads: None,
            board: None,
            target: Duel::DEFAULT_TARGET,
            timeouts: Timeouts {
                start: Self::DEFAULT_START_TIMEOUT,
                answer: Self::DEFAULT_MOVE_TIMEOUT,
            },
            replays: None,
            observer: None,
        }
    }

    /// The number of seeds to play.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// The first seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The number of worker threads. 0, the default, means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), ..self }
    }

    /// The board, in place of the medium lawn for solo rounds and the large one for duels.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// The score that wins a duel, in place of 15.
    #[must_use]
    pub fn target(self, target: u32) -> Self {
        Self { target, ..self }
    }

    /// How long an `exec:` bot may take over a move.
    #[must_use]
    pub fn move_timeout(self, answer: Duration) -> Self {
        Self { timeouts: Timeouts { answer, ..self.timeouts }, ..self }
    }

    /// How much longer an `exec:` bot may take over its first answer after being started.
    #[must_use]
    pub fn start_timeout(self, start: Duration) -> Self {
        Self { timeouts: Timeouts { start, ..self.timeouts }, ..self }
    }

    /// Writes a replay of each round to `folder`, which is created if need be.
    #[must_use]
    pub fn replays(self, folder: impl Into<PathBuf>) -> Self {
        Self { replays: Some(folder.into()), ..self }
    }

    /// Shows every round to `observer`, in seed order and on the calling thread, as they finish.
    /// If it fails, the run stops with [`Error::Observer`].
    #[must_use]
    pub fn observe(self, observer: impl FnMut(&Batch<'_>) -> io::Result<()> + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Plays one solo round on each seed.
    ///
    /// # Errors
    /// If the bot cannot play that mode or board, or the run cannot go on.
    pub fn solo(&mut self, bot: &Entrant, mode: Mode) -> Result<SoloReport, Error> {
        self.solo_on(bot, Solo::new(mode, self.board.unwrap_or(Board::MEDIUM)), self.games)
    }

    pub(crate) fn solo_on(
        &mut self,
        bot: &Entrant,
        start: Solo,
        games: u64,
    ) -> Result<SoloReport, Error> {
        let entrants = slice::from_ref(bot);
        let lineup = Lineup { start, entrants, pairings: vec![[0]], hire: Entrant::solo_player };
        self.run(lineup, games, SoloReport::new, SoloReport::add)
    }

    /// Plays one duel on each seed, with each bot always on its own side.
    ///
    /// # Errors
    /// If a bot cannot play duels, the board or target does not suit one, or the run cannot go on.
    pub fn duel(&mut self, green: &Entrant, amber: &Entrant) -> Result<DuelReport, Error> {
        let entrants = [green.clone(), amber.clone()];
        let lineup = self.duels(&entrants, vec![[0, 1]])?;
        self.run(lineup, self.games, DuelReport::new, DuelReport::add)
    }

    /// Plays every pair of bots on each seed, once with each colour.
    ///
    /// # Errors
    /// As [`duel`](Self::duel), and if there are fewer than two bots.
    pub fn tournament(&mut self, bots: &[Entrant]) -> Result<TournamentReport, Error> {
        if bots.len() < 2 {
            return Err(Error::TooFewBots);
        }
        let pairs = (0..bots.len()).flat_map(|a| (a + 1..bots.len()).map(move |b| (a, b)));
        let lineup = self.duels(bots, pairs.flat_map(|(a, b)| [[a, b], [b, a]]).collect())?;
        self.run(lineup, self.games, TournamentReport::new, TournamentReport::add)
    }

    fn duels<'e>(
        &self,
        entrants: &'e [Entrant],
        pairings: Vec<[usize; 2]>,
    ) -> Result<Lineup<'e, 2>, Error> {
        let start = Duel::new(self.board.unwrap_or(Board::LARGE), self.target)?;
        Ok(Lineup { start, entrants, pairings, hire: Entrant::duel_player })
    }

    fn run<const N: usize, R>(
        &mut self,
        lineup: Lineup<'_, N>,
        games: u64,
        new_report: impl FnOnce(Heading) -> R,
        add: impl Fn(&mut R, &Round),
    ) -> Result<R, Error> {
        let seed = self.seed;
        let last_seed = seed.checked_add(games.checked_sub(1).ok_or(Error::NoGames)?);
        let seeds = seed..=last_seed.ok_or(Error::SeedOverflow { seed, games })?;
        let total = games.saturating_mul(lineup.pairings.len() as u64);
        let seats_change = lineup.pairings.len() > 1;
        let (rules, board) = (lineup.start.rules(), lineup.start.board());
        let names = distinct_names(lineup.entrants);
        let mut report = new_report(Heading { names: names.clone(), rules, board, seeds });

        let (timeouts, replays) = (self.timeouts, self.replays.as_deref());
        let schedule = Schedule { lineup, names, first_seed: seed, timeouts, replays };
        // A bot that cannot play is refused before anything is written.
        schedule.hire()?;
        if let Some(folder) = replays {
            let made = fs::create_dir_all(folder);
            made.map_err(|source| Error::CannotWrite { path: folder.into(), source })?;
        }

        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(rayon::max_num_threads());
        let threads = threads.min(total.try_into().unwrap_or(usize::MAX));
        let mut done = 0;
        play_all(&schedule, total, threads, |rounds| {
            rounds.iter().for_each(|round| add(&mut report, round));
            done += rounds.len() as u64;
            let Some(observer) = &mut self.observer else { return Ok(()) };
            let batch = Batch { rounds, names: &schedule.names, done, total, seats_change };
            observer(&batch).map_err(Error::Observer)
        })?;
        Ok(report)
    }
}

impl Default for Arena<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Arena<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Arena");
        fields.field("games", &self.games).field("seed", &self.seed).finish_non_exhaustive()
    }
}
