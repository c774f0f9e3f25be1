use snake_core::{Board, Direction, Duel, Mode, Solo};

fn error(diagram: &str) -> String {
    diagram.replace('/', "\n").parse::<Solo>().unwrap_err().to_string()
}

#[test]
fn a_finished_duel_prints_its_whole_state() {
    let mut duel = Duel::new(Board::new(8, 4).unwrap(), 3).unwrap();
    duel.place_fruit([3, 1].into()).unwrap();
    duel.step([Direction::Up, Direction::Down]).unwrap();
    duel.place_fruit([0, 0].into()).unwrap();
    duel.step([Direction::Up, Direction::Down]).unwrap();
    let diagram = "\
duel score=1,0 target=3 end=green
* . . . . . . .
. . . G . . . .
. > > ^ v < . .
. . . . A . . .
";
    assert_eq!(duel.to_string(), diagram);
    assert_eq!(format!("{duel:?}"), format!("\n{diagram}"));
}

#[test]
fn spacing_line_endings_and_the_case_of_names_do_not_count() {
    let start = Solo::new(Mode::Wrap, Board::new(4, 4).unwrap());
    assert_eq!("\r\n\tWrap\r\n....\r\n\r\n. .\t. .\r\n>>G.\r\n....".parse(), Ok(start));
}

#[test]
fn a_bare_duel_has_the_default_target_even_with_a_head_top_left() {
    let duel: Duel = "A<<.....\n........\n........\nG<<.....".parse().unwrap();
    assert_eq!((duel.target(), duel.scores()), (15, [0, 0]));
}

#[test]
fn errors_name_the_cause() {
    for (diagram, expected) in [
        ("", "it is empty: draw rows of `.` for lawn and `#` for walls"),
        (">>G./..../....", "a board is 4 to 64 cells a side, not 4x3"),
        ("/>>G./. x../..../....", "line 3, column 3: 'x' is none of . # * ^ > v < G A B P T R W L"),
        (
            ">>G./.\u{12e}../..../....",
            "line 2, column 2: '\u{12e}' is none of . # * ^ > v < G A B P T R W L",
        ),
        (
            ">>G./.../..../....",
            "row 2 (line 2) has 3 cells, but the first row has 4: spaces do not count, so type `.` for lawn",
        ),
        (
            "calm fruit=1/>>G*/..../.*../....",
            "there would be more fruit than the round's fruit count of 1",
        ),
        (">>G./..../..../...G", "there is a second 'G' at [3, 3]"),
        (">>../..../..../....", "there is no head 'G'"),
        (">>G</..../..../....", "the body forks at [2, 0]: two arrows point there"),
        (">>G./..../.v../....", "the 'v' at [1, 2] is not part of a snake in this mode"),
        (">>G./..../..../A<<.", "the 'A' at [0, 3] is not part of a snake in this mode"),
        (">G.>/..../..../....", "the '>' at [3, 0] is not part of a snake in this mode"),
        (".>G./..../..../....", "the green snake has 2 cell(s), and needs at least 3"),
        ("duel/>>G..A<</......../......../........", "expected 1 snake(s), found 2"),
    ] {
        assert_eq!(error(diagram), expected);
    }
}

#[test]
fn a_bad_header_word_is_pointed_out() {
    for (header, word) in [
        ("chess", 1),
        ("calm score", 2),
        ("calm score=1 target=3", 3),
        ("calm score=1,2", 2),
        ("duel score=1", 2),
        ("wrap end=never", 2),
    ] {
        let error = error(&format!("{header}/>>G./..../..../...."));
        assert!(error.starts_with(&format!("word {word} of the first line")), "{error}");
    }
}

#[test]
fn an_oversized_picture_is_a_bad_size_whatever_it_shows() {
    assert_eq!(
        error(&format!("*{}*", ".".repeat(63))),
        "a board is 4 to 64 cells a side, not 65x1"
    );
    assert_eq!(
        error(&format!("*/{}*", "./".repeat(63))),
        "a board is 4 to 64 cells a side, not 1x65"
    );
}
