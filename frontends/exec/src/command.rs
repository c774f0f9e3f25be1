use std::{fmt, process::Command, str::FromStr};

/// A program and its arguments: the text after `exec:`.
///
/// It is split into words with POSIX quoting, and never given to a shell. A backslash that is part
/// of a path, as in `bots\greedy.py`, stays. On Windows every backslash stays.
///
/// ```
/// let command: snake_exec::BotCommand = r"python3 bots\greedy.py 'two words'".parse()?;
/// assert_eq!(command.words(), ["python3", r"bots\greedy.py", "two words"]);
/// # Ok::<(), snake_exec::BadCommand>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BotCommand {
    text: String,
    /// Never empty.
    words: Vec<String>,
}

/// The text cannot be split into a program and its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`exec:` needs a command with every quote closed, as in \"exec:python3 'my bot.py'\"")]
#[non_exhaustive]
pub struct BadCommand;

impl BotCommand {
    /// What marks a bot's name as a command.
    pub const PREFIX: &str = "exec:";

    /// The program, and then its arguments.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// A name to show where there is little room: that of the bot's file, without its folder.
    ///
    /// ```
    /// let command: snake_exec::BotCommand = "python3.12 -u bots/greedy.py --noise 0.5".parse()?;
    /// assert_eq!(command.short_name(), "greedy.py");
    /// # Ok::<(), snake_exec::BadCommand>(())
    /// ```
    pub fn short_name(&self) -> String {
        let has_extension = |word: &&String| {
            let extension = word.rsplit_once('.').map_or("", |(_, extension)| extension);
            !extension.is_empty() && extension.chars().all(|c| c.is_ascii_alphabetic())
        };
        let script =
            self.words[1..].iter().filter(|word| !word.starts_with('-')).find(has_extension);
        let path = script.unwrap_or(&self.words[0]);
        path.rsplit(['/', '\\']).next().unwrap_or(path).replace(char::is_control, " ")
    }

    pub(crate) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

impl FromStr for BotCommand {
    type Err = BadCommand;

    fn from_str(text: &str) -> Result<Self, BadCommand> {
        let words = split(text, cfg!(windows)).filter(|words| !words.is_empty());
        Ok(Self { text: text.replace(char::is_control, " "), words: words.ok_or(BadCommand)? })
    }
}

/// `exec:` and the command as it was typed, on one line.
impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.text)
    }
}

fn split(text: &str, keep_every_backslash: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it can carry a backslash through the splitter.
    const KEPT: char = '\0';
    if text.contains(KEPT) {
        return None;
    }
    let starts_a_name = |c: &char| c.is_alphanumeric() || "._-".contains(*c);
    let (mut marked, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        if c != '\\' {
            marked.push(c);
        } else if keep_every_backslash || rest.peek().is_some_and(starts_a_name) {
            marked.push(KEPT);
        } else {
            marked.push(c);
            marked.extend(rest.next());
        }
    }
    Some(shlex::split(&marked)?.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_its_backslashes_on_any_system() {
        for windows in [false, true] {
            let words = split(r#"..\venv\python.exe "C:\my bots\é.py" 'a\b'"#, windows).unwrap();
            assert_eq!(words, [r"..\venv\python.exe", r"C:\my bots\é.py", r"a\b"]);
        }
    }

    #[test]
    fn on_windows_a_backslash_escapes_nothing() {
        let words = split(r#"\\host\bot.exe "C:\my bots\" out\ x"#, true).unwrap();
        assert_eq!(words, [r"\\host\bot.exe", r"C:\my bots\", r"out\", "x"]);
    }

    #[test]
    fn elsewhere_posix_escapes_still_work() {
        let words = split(r#"my\ bot \$x it\'s a\\b "\"" '\'"#, false).unwrap();
        assert_eq!(words, ["my bot", "$x", "it's", r"a\b", "\"", r"\"]);
    }

    #[test]
    fn an_empty_or_unfinished_command_is_refused() {
        for text in ["", "  ", "bot 'open", "bot\0"] {
            assert_eq!(text.parse::<BotCommand>(), Err(BadCommand), "{text:?}");
        }
    }
}
