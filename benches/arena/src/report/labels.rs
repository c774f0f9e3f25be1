//! Names short enough for a table of 80 columns.

use snake_exec::BotCommand;
use textwrap::core::display_width;

const WIDEST: usize = 15;

/// A long command gives way to the name of its file. Labels that would be alike are numbered.
pub(super) fn labels(names: &[String]) -> Vec<String> {
    let short = |name: &String| {
        let command =
            name.strip_prefix(BotCommand::PREFIX).filter(|_| display_width(name) > WIDEST);
        // A bot that was entered twice has a number after its command.
        let command = command.map(|text| text.rsplit_once('#').map_or(text, |(before, _)| before));
        let command = command.and_then(|text| text.parse::<BotCommand>().ok());
        cut(&command.map_or_else(|| name.clone(), |command| command.short_name()), WIDEST)
    };
    let shortened: Vec<_> = names.iter().map(short).collect();
    let label = |(place, label): (usize, &String)| {
        if *label == names[place] || shortened.iter().filter(|&other| other == label).count() == 1 {
            return label.clone();
        }
        let number = format!("[{}]", place + 1);
        cut(label, WIDEST - number.len()) + &number
    };
    shortened.iter().enumerate().map(label).collect()
}

fn cut(text: &str, widest: usize) -> String {
    if display_width(text) <= widest {
        return text.into();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}…", starts.take_while(|start| display_width(start) < widest).last().unwrap_or(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_short_and_tell_the_bots_apart() {
        let names = [
            "easy",
            "exec:./bot",
            "exec:python3 my/bots/greedy.py",
            "exec:node bots/search.js --depth 3",
            "exec:node bots/search.js --depth 3#2",
            "蛇蛇蛇蛇蛇蛇蛇蛇蛇",
        ];
        let expected =
            ["easy", "exec:./bot", "greedy.py", "search.js[4]", "search.js[5]", "蛇蛇蛇蛇蛇蛇蛇…"];
        assert_eq!(labels(&names.map(String::from)), expected);
    }
}
