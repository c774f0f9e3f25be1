//! `report`, and what reports say.

use std::fs;

use crate::{RUNS, Ran, run, run_in, run_with_input};

fn lines(what: &str) -> String {
    run(&format!("{what} --json")).succeeded().out
}

fn report(lines: &str) -> Ran {
    run_with_input("report -", lines.as_bytes())
}

#[test]
fn a_run_cut_in_three_and_joined_prints_the_same_figures_as_the_whole() {
    for what in RUNS {
        let folder = tempfile::tempdir().unwrap();
        for (file, seeds) in [("a", "5 --games 11"), ("b", "16 --games 2"), ("c", "18 --games 17")]
        {
            fs::write(folder.path().join(file), lines(&format!("{what} --seed {seeds}"))).unwrap();
        }
        let whole = run(&format!("{what} --seed 5 --games 30")).succeeded().figures();
        assert_eq!(run_in(&folder, "report c a b").succeeded().out, whole);
        let twice = run_in(&folder, "report a b c b").failed(0, "each counted once");
        assert_eq!(twice.out, whole);
    }
}

#[test]
fn a_bot_against_itself_is_known_to_be_its_own_equal() {
    let ran = run("tournament normal normal --games 200 --target 3").succeeded();
    ran.shows(&["normal +0 ± 2 50.0% (49.3 to 50.7)"]);
}

#[test]
fn each_cause_names_a_round_that_was_lost_that_way() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(&folder, "duel --green easy --amber normal --board 11 --games 60 --replays .")
        .succeeded();
    let rows = ran.out.lines().skip_while(|line| !line.contains("Lost by")).skip(2);
    let (mut colour, mut causes) = ("green", 0);
    for row in rows.take_while(|row| !row.is_empty()) {
        colour = if row.starts_with("normal") { "amber" } else { colour };
        let cause = ["wall", "itself", "cut off", "head-on", "out-eaten"].into_iter();
        let cause = { cause }.find(|cause| row.contains(cause)).unwrap();
        let (seed, tick) = row.split_once(" seed ").unwrap().1.split_once(", tick ").unwrap();
        let file = format!("duel-11x11-to15-easy-vs-normal-{seed}.json");
        let loss = format!("{colour} lost at tick {tick}: {cause}");
        run_in(&folder, &format!("verify {file}")).succeeded().shows(&[&loss]);
        causes += 1;
    }
    ran.shows(&["head-on*", "* marks draws."]);
    assert!(causes >= 3, "{}", ran.out);
}

#[test]
fn lines_that_do_not_belong_together_are_refused() {
    let duel = "duel --green easy --amber normal --games 1";
    let first = lines(duel);
    for (other, cause) in [
        (lines(&format!("{duel} --target 9")), "(duel to 9 on 20x20), but earlier lines"),
        (lines(&format!("{duel} --wrap")), "20x20, wrap)"),
        (lines(&format!("{duel} --fruit 2")), "20x20, 2 fruit)"),
        (lines(&format!("{duel} --maze pond")), "maze pond)"),
        (lines("tournament easy normal --games 1"), "from `tournament`"),
        (lines("duel --green normal --amber easy --games 1"), "its bots (normal, easy) are not"),
        (lines("duel --green easy --amber easy --games 1"), "its bots (easy, easy#2) are not"),
        (first.replace(r#""bumps":0"#, r#""bumps":1"#), "another result for seed 0"),
    ] {
        let ran = report(&(first.clone() + &other)).failed(1, cause);
        assert!(ran.err.starts_with("error: standard input: line 2: ") && ran.out.is_empty());
    }
}

#[test]
fn melees_of_more_bots_and_of_fewer_are_refused_in_either_order() {
    let three = lines("melee easy easy easy --games 1");
    let four = lines("melee easy easy easy easy --seed 1 --games 1");
    report(&format!("{three}{four}")).failed(1, "line 4: its bots");
    report(&format!("{four}{three}")).failed(1, "line 5: its bots");
}

#[test]
fn a_line_that_is_no_result_is_named() {
    let good = r#"{"seed":0,"end":"green","ticks":9,"scores":[1,0],"bumps":0,"bots":["a","b"]}"#;
    for (text, cause) in [
        (String::new(), "there are no results"),
        (good[..30].into(), "line 1: it stops in the middle"),
        ("Tournament: duel".into(), "line 1: it is not a round's result"),
        (good.replace(":9", ":null"), "(ticks: invalid type: null"),
        (good.replace("green", "lilac"), "`end` does not suit"),
        (good.replace("green", "wall"), "`end` does not suit"),
        (good.replace("[1,0]", "[]"), "1 to 8"),
        (good.replace(r#""b""#, r#""a""#), "a different name"),
        (good.replace('}', r#","forfeited":["teal"]}"#), "more snakes than"),
        (good.replace('}', r#","green":"a","amber":"b"}"#), "no seed has all 2 of its rounds"),
    ] {
        report(&text).failed(1, cause);
    }
    let shown = report(&good.replace(r#""a""#, r#""\u001b[2J""#)).succeeded().out;
    assert!(shown.contains("[2J") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn a_seed_that_lacks_a_round_is_left_out() {
    let all = lines("tournament easy normal --games 5");
    let cut: String = all.split_inclusive('\n').take(9).collect();
    let ran = report(&cut).failed(0, "lacks some of its others: 1");
    assert_eq!(ran.out, run("tournament easy normal --games 4").figures());
}

#[test]
fn lines_saved_by_another_shell_read_the_same() {
    let text = lines("tournament zoë=easy normal --games 3");
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [&utf16, marked.as_bytes(), marked.repeat(2).as_bytes()] {
        assert_eq!(run_with_input("report -", file).out, report(&text).succeeded().out);
    }
}

#[test]
fn lines_from_the_first_release_are_read() {
    let old = r#"{"seed":0,"end":"amber","ticks":90,"scores":[2,3],"bumps":0,"green":"a","amber":"b"}
{"seed":0,"end":"green","ticks":0,"scores":[0,0],"bumps":0,"green":"b","amber":"a","forfeited":["amber"]}"#;
    report(old).failed(1, "rounds forfeited: 1").shows(&[
        "rules not stated",
        "100.0% (20.7 to 100.0) 2 0 0",
        "a forfeit 1",
    ]);
}
