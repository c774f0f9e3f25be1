//! How to play.

use super::picture::Picture;
use super::{Cursor, Menu, Screen};
use crate::session::Session;
use crate::{Edges, Table};

struct Topic {
    name: &'static str,
    text: &'static [&'static str],
    /// The one topic without a picture has the table of keys.
    picture: Option<Picture>,
}

const KEYS: [[&str; 2]; 8] = [
    ["Arrows or W A S D", "Steer"],
    ["Swipe or pad", "Steer on a touch screen"],
    ["W A S D / arrows", "Green / amber, between friends"],
    ["I J K L / T F G H", "A third / fourth player"],
    ["Esc or Space", "Pause"],
    ["Enter", "Choose, or play again"],
    ["Q", "Leave"],
    ["M", "More, while watching"],
];

const TOPICS: [Topic; 15] = [
    Topic {
        name: "The rules",
        text: &[
            "Steer to the fruit. Each one scores a point, and makes you longer and a little faster.",
            "Hit a wall or yourself and the round is over. Cover the whole lawn and you have won.",
        ],
        picture: Some(Picture {
            description: "A short snake, with arrows along its way to a fruit",
            snakes: &[(1, 7, "RRUUR")],
            fruit: (8, 2),
            route: "RRRRUUU",
            ..Picture::EMPTY
        }),
    },
    Topic { name: "The keys", text: &[], picture: None },
    Topic {
        name: "The modes",
        text: &[
            "In Wrap, each edge leads to the far side.",
            "Calm wraps too, at a slow and steady pace. A bite costs three cells of tail, or the round if you are under six long.",
            "The Daily is Classic with the same fruit for everyone, all day.",
        ],
        picture: Some(Picture {
            description: "A snake leaves by the right edge and comes back on the left",
            edges: Edges::Wrap,
            snakes: &[(5, 7, "RUUURRR")],
            fruit: (3, 4),
            route: "RRRRRR",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Mazes and fruit",
        text: &[
            "A hedge is a wall, though in Calm it is only a bump. Every maze here can be filled.",
            "With three or five fruit, plan a way past several. Each maze and fruit count has its own best.",
        ],
        picture: Some(Picture {
            description: "A snake takes the lane between two hedges to a fruit",
            hedges: &[(2, 4), (4, 4), (8, 4), (8, 6)],
            snakes: &[(1, 8, "RRRRU")],
            fruit: (9, 2),
            route: "RUUUUURRR",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Turn early",
        text: &[
            "Press as the head enters the cell where you want to turn. The arrow on the head is the turn to come.",
            "Up to three turns wait in order, so two quick presses make a tight U-turn.",
        ],
        picture: Some(Picture {
            description: "A snake with an arrow on its head, about to make a tight U-turn",
            snakes: &[(2, 6, "RRRRRR")],
            fruit: (4, 5),
            route: "ULLLL",
            turn_waits: true,
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Run along the wall",
        text: &[
            "A body across the middle cuts the lawn in two. Along the wall, it leaves the lawn in one piece.",
            "Come at a fruit by the wall from the side, never head-on.",
        ],
        picture: Some(Picture {
            description: "A snake runs along the bottom wall, and up the right one to a fruit",
            snakes: &[(0, 2, "DDDDDDDRRRRRRRR")],
            fruit: (11, 3),
            route: "RRRUUUUUU",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Sweep in rows",
        text: &[
            "When you are long, fold back and forth with no gaps. A tidy snake takes little room.",
            "Leave one lane free at the side as your way back.",
        ],
        picture: Some(Picture {
            description: "A long snake folded in rows, with a free lane on the left",
            snakes: &[(1, 9, "RRRRRRRRRRULLLLLLLLLLURRRRRR")],
            fruit: (4, 6),
            route: "RRRRULLLLLLL",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Keep a way to your tail",
        text: &[
            "Your tail is always moving away, so the cell behind it is safe.",
            "Before you go for a fruit, check that you could still reach your tail afterwards. If not, follow your tail until the way opens.",
        ],
        picture: Some(Picture {
            description: "A coiled snake leaves a fruit behind and follows its own tail",
            snakes: &[(2, 3, "UURRRRRRRDDDDDLLUULLDDDDL")],
            fruit: (8, 5),
            route: "LLUUUUU",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "The full loop",
        text: &[
            "One closed path through every cell passes every fruit and never meets your body.",
            "It is slow, but it fills the lawn every time. Cut corners while you are short.",
        ],
        picture: Some(Picture {
            description: "One closed path that winds through every cell of the lawn",
            snakes: &[(0, 4, "UUUURRRR")],
            fruit: (6, 5),
            route: "RRRRRRRDLLLLLLLLLLDRRRRRRRRRRDLLLLLLLLLLDRRRRRRRRRRDLLLLLLLLLLDRRRRRRRRRRDLLLLLLLLLLDRRRRRRRRRRDLLLLLLLLLLLUUUUU",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Duels",
        text: &[
            "Two snakes, one fruit. Reach the target score first, or be the last one alive.",
            "Turns do not wait in a duel: your latest press counts.",
            "Beating the computer earns 10, 30 or 100 points on the leaderboard.",
        ],
        picture: Some(Picture {
            description: "A green and an amber snake race for one fruit",
            snakes: &[(0, 6, "RRR"), (11, 6, "LLL")],
            fruit: (5, 2),
            route: "RRUUUU",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Cut across",
        text: &[
            "Your body is a wall. When you are ahead of a rival who runs along the edge, turn across their path.",
        ],
        picture: Some(Picture {
            description: "Green, ahead by the top wall, turns across amber's path",
            snakes: &[(1, 2, "RRRRRRR"), (0, 0, "RRRRR")],
            fruit: (10, 4),
            route: "UURRDDDD",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Hold the centre",
        text: &[
            "If your rival is nearer to the fruit, let them have it.",
            "Wait in the middle, where the next one is likely to be nearer to you.",
        ],
        picture: Some(Picture {
            description: "Green circles in the middle while amber takes a fruit in the corner",
            snakes: &[(1, 7, "RRRU"), (10, 7, "UUUU")],
            fruit: (10, 1),
            route: "UURRRDDLL",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Avoid head-ons",
        text: &[
            "Two heads in one cell both die, however long the snakes are. That is a draw, and earns nothing.",
            "When a race is level, turn away.",
        ],
        picture: Some(Picture {
            description: "Two snakes face each other across a fruit, and green turns away",
            snakes: &[(0, 5, "RRRR"), (10, 5, "LLLL")],
            fruit: (5, 5),
            route: "UUURRR",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Melees",
        text: &[
            "Three or four snakes play by the duel's rules, each a person or a bot.",
            "A snake that crashes leaves the lawn, and the rest play on. Let others fight over a fruit.",
        ],
        picture: Some(Picture {
            description: "Four snakes close in on one fruit, and green turns aside",
            snakes: &[(0, 3, "RRR"), (11, 2, "LLLD"), (1, 8, "RRRU"), (11, 7, "LLL")],
            fruit: (6, 5),
            route: "UURRR",
            ..Picture::EMPTY
        }),
    },
    Topic {
        name: "Learn from a replay",
        text: &[
            "Drag the bar, or step with left and right. End goes to the last ten moves.",
            "In a duel, More shows what Expert would play, and the move that lost the round.",
        ],
        picture: Some(Picture {
            description: "Amber shuts green in along the wall, and arrows show the way out",
            snakes: &[(1, 9, "RRRR"), (11, 6, "LLLLDD")],
            fruit: (9, 9),
            route: "UUU",
            ..Picture::EMPTY
        }),
    },
];

pub(super) struct Help;

impl Screen for Help {
    fn menu(&self, _: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let topic = &TOPICS[cursor.page];
        let mut menu = Menu::new(&format!("{} ({}/{})", topic.name, cursor.page + 1, TOPICS.len()));
        topic.text.iter().for_each(|&paragraph| menu.say(paragraph));
        menu.page.picture = topic.picture.map(Picture::view);
        if topic.picture.is_none() {
            let strings = |row: [&str; 2]| row.map(String::from).to_vec();
            let (header, rows) = (strings(["Key", "Does"]), KEYS.map(strings).into());
            menu.page.table = Some(Table { header, rows, ..Table::default() });
        }
        menu.pages("Topic", TOPICS.iter().map(|topic| topic.name.into()).collect(), cursor.page);
        menu.back();
        Some(menu)
    }
}
