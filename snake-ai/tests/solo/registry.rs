use snake_ai::BotName;
use snake_core::{Board, Duel, Mode, Rules};

#[test]
fn every_name_reads_back_in_either_case() {
    for name in BotName::all() {
        assert_eq!(name.to_string().parse(), Ok(name));
        assert_eq!(format!(" {name}\n").to_uppercase().parse(), Ok(name));
    }
}

#[test]
fn an_unknown_name_gets_the_list() {
    let error = "esc\u{1b}pe".parse::<BotName>().unwrap_err().to_string();
    assert!(
        error.starts_with(r#"there is no bot called "esc\u{1b}pe"; the bots are: "#),
        "{error}"
    );
    assert!(BotName::all().all(|name| error.contains(&name.to_string())), "{error}");
}

#[test]
fn check_says_what_building_says() {
    for name in BotName::all() {
        for board in ["8", "9x4", "8x5", "9"].map(|size| size.parse().unwrap()) {
            for mode in Mode::ALL {
                assert_eq!(name.solo(mode, board).err(), name.check(mode.into(), board).err());
            }
            let duel = Rules::versus(Duel::DEFAULT_TARGET);
            assert_eq!(name.duel(board).err(), name.check(duel, board).err());
            assert_eq!(name.duel(board).is_err(), name.is_solo());
        }
    }
}

#[test]
fn loop_refuses_a_walled_odd_board_and_explains() {
    let board = Board::new(5, 7).unwrap();
    let error = BotName::Loop.solo(Mode::Classic, board).err().unwrap().to_string();
    let (reason, others) = error.split_once("; bots that can: ").unwrap();
    assert!(reason.starts_with("`loop` cannot play classic on 5x7: "), "{reason}");
    assert!(
        reason.contains("odd number of cells (35)") && reason.contains("chessboard"),
        "{reason}"
    );
    assert!(others == "wanderer, shortest, escape, champion:fast, champion", "{others}");
}
