//! Keeps text from files and players harmless on a screen.

pub(crate) use snake_leaderboard::is_hazard;

/// The most characters that a notice may have. Errors can quote a file at any length.
const LONGEST_NOTICE: usize = 400;

/// One harmless line. A long one loses its middle, since an error ends with its place in the file.
pub(crate) fn notice(text: &str) -> String {
    let cut = LONGEST_NOTICE / 2..text.chars().count().saturating_sub(LONGEST_NOTICE / 2);
    let shown = text.chars().enumerate().filter_map(|(index, character)| match character {
        _ if cut.contains(&index) => (index == cut.start).then_some('…'),
        _ if is_hazard(character) => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(character),
    });
    shown.collect()
}

/// A name from a file or a command line, made harmless and short enough for a scoreboard.
pub(crate) fn label(name: &str) -> String {
    const LONGEST: usize = 20;
    let mut label: String =
        name.chars().take(LONGEST).filter(|&character| !is_hazard(character)).collect();
    label.extend(name.chars().nth(LONGEST).map(|_| '…'));
    label
}

pub(crate) fn capitalised(name: &str) -> String {
    let mut rest = name.chars();
    rest.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(rest).collect()
}
