use std::{fmt, fs, io, num::NonZero, path::PathBuf, slice, thread, time::Duration};

use snake_core::{Board, Duel, MAX_SNAKES, Maze, Mode, Rules};
use snake_exec::Timeouts;

use crate::{
    Batch, DuelReport, Entrant, Error, Progress, SoloReport, Sprt, TournamentReport,
    conditions::Conditions,
    play::{self, Format, Listeners, Schedule, distinct_names},
    report::{Overview, Tally},
};

/// The settings of a run. Finish with [`solo`](Self::solo), [`duel`](Self::duel),
/// [`tournament`](Self::tournament), [`sprt`](Self::sprt), [`melee`](Self::melee) or
/// [`figures`](Self::figures).
///
/// Game `i` uses seed `seed + i`. A bot that panics [forfeits](crate::Forfeit) the round.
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
    maze: Option<Maze>,
    target: u32,
    fruit_count: u8,
    wrap: bool,
    timeouts: Timeouts,
    replays: Option<PathBuf>,
    listeners: Listeners<'a>,
}

impl<'a> Arena<'a> {
    /// The number of games unless [`games`](Self::games) is called.
    pub const DEFAULT_GAMES: u64 = 100;
    /// The time for a move unless [`move_timeout`](Self::move_timeout) is called.
    pub const DEFAULT_MOVE_TIMEOUT: Duration = Timeouts::DEFAULT.answer;
    /// The time to start unless [`start_timeout`](Self::start_timeout) is called.
    pub const DEFAULT_START_TIMEOUT: Duration = Timeouts::DEFAULT.start;
    /// No run has more worker threads than this.
    pub const MAX_THREADS: usize = 1024;

    /// 100 games from seed 0, on every core.
    pub fn new() -> Self {
        Self {
            games: Self::DEFAULT_GAMES,
            seed: 0,
            threads: None,
            maze: None,
            target: Duel::DEFAULT_TARGET,
            fruit_count: 1,
            wrap: false,
            timeouts: Timeouts::DEFAULT,
            replays: None,
            listeners: Listeners::default(),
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

    /// The board, in place of the medium lawn for solo rounds and the large one for the rest.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        self.maze(board.into())
    }

    /// A maze, in place of an open [`board`](Self::board).
    #[must_use]
    pub fn maze(self, maze: Maze) -> Self {
        Self { maze: Some(maze), ..self }
    }

    /// The number of fruit on the board at once, from 1 to 16.
    #[must_use]
    pub fn fruit_count(self, fruit_count: u8) -> Self {
        Self { fruit_count, ..self }
    }

    /// Whether edges lead to the far side in duels and melees. In solo rounds the mode says.
    #[must_use]
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// The score that wins a duel or a melee, in place of 15.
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
    pub fn observe(mut self, observer: impl FnMut(&Batch<'_>) -> io::Result<()> + 'a) -> Self {
        self.listeners.observer = Some(Box::new(observer));
        self
    }

    /// Calls `show` on the calling thread about ten times a second, even in the middle of a round.
    #[must_use]
    pub fn on_progress(mut self, show: impl FnMut(&Progress) + 'a) -> Self {
        self.listeners.on_progress = Some(Box::new(show));
        self
    }

    /// Plays one solo round on each seed.
    ///
    /// # Errors
    /// If the bot cannot play that mode or board, or the run cannot go on.
    pub fn solo(&mut self, bot: &Entrant, mode: Mode) -> Result<SoloReport, Error> {
        let conditions = self.conditions(mode.into(), 1, Board::MEDIUM)?;
        self.solo_on(bot, conditions, self.games)
    }

    pub(crate) fn solo_on(
        &mut self,
        bot: &Entrant,
        conditions: Conditions,
        games: u64,
    ) -> Result<SoloReport, Error> {
        self.run(Format::Solo, slice::from_ref(bot), conditions, games, SoloReport::new)
    }

    /// Plays one duel on each seed, with each bot always on its own side.
    ///
    /// # Errors
    /// If a bot cannot play duels, the board or target does not suit one, or the run cannot go on.
    pub fn duel(&mut self, green: &Entrant, amber: &Entrant) -> Result<DuelReport, Error> {
        self.versus(Format::Duel, &[green.clone(), amber.clone()], DuelReport::new)
    }

    /// Plays every pair of bots on each seed, once with each colour.
    ///
    /// # Errors
    /// As [`duel`](Self::duel), and if there are fewer than two bots.
    pub fn tournament(&mut self, bots: &[Entrant]) -> Result<TournamentReport, Error> {
        if bots.len() < 2 {
            return Err(Error::TooFewBots);
        }
        self.versus(Format::Tournament, bots, |overview| TournamentReport::new(overview, None))
    }

    /// Plays a tournament of two until `test` has a verdict, or the [`games`](Self::games) run out.
    ///
    /// # Errors
    /// As [`duel`](Self::duel).
    pub fn sprt(
        &mut self,
        new: &Entrant,
        old: &Entrant,
        test: Sprt,
    ) -> Result<TournamentReport, Error> {
        let report = |overview| TournamentReport::new(overview, Some(test));
        self.versus(Format::Tournament, &[new.clone(), old.clone()], report)
    }

    /// Plays all the bots at once. On each seed, each has every seat in turn.
    ///
    /// # Errors
    /// As [`duel`](Self::duel), and unless there are 3 to 8 bots.
    pub fn melee(&mut self, bots: &[Entrant]) -> Result<TournamentReport, Error> {
        if !(3..=MAX_SNAKES).contains(&bots.len()) {
            return Err(Error::MeleeSize(bots.len()));
        }
        self.versus(Format::Melee, bots, |overview| TournamentReport::new(overview, None))
    }

    fn versus<R: Tally>(
        &mut self,
        format: Format,
        bots: &[Entrant],
        new_report: impl FnOnce(Overview) -> R,
    ) -> Result<R, Error> {
        let snakes = if format == Format::Melee { bots.len() } else { 2 };
        let rules = Rules::versus(self.target).with_wrap(self.wrap);
        let conditions = self.conditions(rules, snakes, Board::LARGE)?;
        self.run(format, bots, conditions, self.games, new_report)
    }

    fn conditions(&self, rules: Rules, snakes: usize, lawn: Board) -> Result<Conditions, Error> {
        let maze = self.maze.clone().unwrap_or_else(|| lawn.into());
        Ok(Conditions::new(rules.with_fruit_count(self.fruit_count), snakes, &maze)?)
    }

    fn run<R: Tally>(
        &mut self,
        format: Format,
        bots: &[Entrant],
        conditions: Conditions,
        games: u64,
        new_report: impl FnOnce(Overview) -> R,
    ) -> Result<R, Error> {
        let seed = self.seed;
        let last_seed = seed.checked_add(games.checked_sub(1).ok_or(Error::NoGames)?);
        last_seed.ok_or(Error::SeedOverflow { seed, games })?;
        // A bot that cannot play is refused before anything is written.
        bots.iter().try_for_each(|bot| bot.check(&conditions.start))?;
        if let Some(folder) = &self.replays {
            let made = fs::create_dir_all(folder);
            made.map_err(|source| Error::CannotWrite { path: folder.clone(), source })?;
        }
        let (names, rules) = (distinct_names(bots), conditions.to_string());
        let report = new_report(Overview::new(format, rules.clone(), names.clone()));
        let schedule = Schedule {
            format,
            conditions,
            rules,
            entrants: bots.to_vec(),
            names,
            seatings: format.seatings(bots.len()),
            first_seed: seed,
            games,
            timeouts: self.timeouts,
            replays: self.replays.clone(),
        };
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(Self::MAX_THREADS);
        let threads = threads.min(schedule.total().try_into().unwrap_or(usize::MAX));
        play::run(schedule, threads, &mut self.listeners, report)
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
