use std::fs;

use serde_json::{Value, json};

use crate::{run, run_in, run_with_input, script};

const GOES_UP: &str = "while read line; do echo up; done";

#[test]
fn a_program_is_told_the_position_and_its_standard_error_passes_through() {
    let bot = script(r#"while read -r line; do echo "$line" >&2; printf ' Up\r\n'; done"#);
    let ran = run(&format!(
        "solo --bot up={bot} --board 10 --seed 20270102 --games 2 --threads 1 --json"
    ));
    assert_eq!(ran.status, Some(0));
    let line = concat!(
        r#"{"seed":20270102,"end":"wall","ticks":6,"scores":[0],"bumps":0,"#,
        r#""losses":[{"snake":"green","cause":"wall","tick":5}],"play_ms":750,"#,
        r#""bots":["up"],"rules":"classic on 10x10"}"#
    );
    assert_eq!(ran.out.lines().next(), Some(line));
    let asked: Vec<Value> =
        ran.err.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = json!({
        "version": 1, "mode": "classic", "width": 10, "height": 10, "bot_seed": 1060218731_u32,
        "tick": 0, "you": 0, "fruit": [9, 6], "snakes": [{"body": [[5, 5], [4, 5], [3, 5]], "score": 0}],
    });
    assert_eq!(asked[0], first);
    let ticks: Vec<_> = asked.iter().map(|line| line["tick"].as_u64().unwrap()).collect();
    assert_eq!(ticks, [0, 1, 2, 3, 4, 5].repeat(2));
    assert_eq!(asked[5]["bot_seed"], first["bot_seed"]);
    assert_ne!(asked[6]["bot_seed"], first["bot_seed"]);
}

#[test]
fn a_program_starts_once_for_each_thread_and_may_finish_its_work() {
    let folder = tempfile::tempdir().unwrap();
    let bot = script(&format!("echo start >> log; {GOES_UP}; echo end >> log"));
    run_in(&folder, &format!("solo --bot {bot} --games 20 --threads 1")).succeeded();
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "start\nend\n");
}

#[test]
fn the_command_is_not_given_to_a_shell() {
    run("solo --bot 'exec:echo $HOME; *' --games 1").failed(1, r#"answered "$HOME; *""#);
}

#[test]
fn a_second_line_that_comes_late_is_not_played_as_the_next_move() {
    let folder = tempfile::tempdir().unwrap();
    // Amber is asked after green has been heard, and holds up the tick until green has written again.
    let wait_for = |file| format!("until [ -e {file} ]; do sleep 0.01; done");
    let green = format!("read line; echo up; {}; echo left; touch b; {GOES_UP}", wait_for("a"));
    let amber = format!("read line; touch a; {}; echo up; {GOES_UP}", wait_for("b"));
    let [green, amber] = [green, amber].map(|text| script(&text));
    run_in(&folder, &format!("duel --green {green} --amber {amber} --games 1"))
        .failed(1, r#"at tick 1: it flooded its output with "left\n""#);
}

#[test]
fn a_fault_forfeits_the_round_and_names_its_cause() {
    for (fault, time, cause) in [
        ("exit 3", "30s", "it exited (exit status: 3)"),
        ("sleep 60 & exit 4", "500ms", "it exited (exit status: 4)"),
        ("sleep 60", "200ms", "it timed out after 200ms"),
        ("yes up", "30s", "it flooded its output"),
    ] {
        let bot = script(&format!("read line; echo up; read line; {fault}"));
        let ran = run(&format!("solo --bot {bot} --seed 7 --games 1 --move-timeout {time} --json"));
        let ran = ran.failed(1, &format!("` forfeits seed 7 at tick 1: {cause}"));
        assert!(ran.err.starts_with("`exec:sh -c "), "{}", ran.err);
        let line = &ran.lines()[0];
        assert_eq!((&line["end"], &line["ticks"]), (&json!("forfeit"), &json!(1)), "{fault}");
    }
}

#[test]
fn a_program_that_never_answers_stops_the_run() {
    let never_flushes = script("cat > /dev/null; echo up");
    for threads in [1, 4] {
        let options = format!("--start-timeout 1ms --move-timeout 50ms --threads {threads} --json");
        let ran = run(&format!("tournament easy mute={never_flushes} --games 1000000 {options}"));
        let ran = ran.failed(1, "`mute` gave no move in its first 3 rounds, so the run stops");
        assert!(ran.err.contains("flush?") && ran.lines().len() == 3, "{ran:?}");
        assert!(!ran.err.contains("version 2"), "{ran:?}");
    }
    run("solo --bot exec:true --fruit 2").failed(1, "need version 2 of the questions");
}

#[test]
fn a_program_that_asks_is_told_how_each_round_ended() {
    let script = script(
        r#"while read -r line; do
            case $line in *'"end"'*) echo "$line" >&2;; *) echo up +end;; esac
        done"#,
    );
    let ran = run(&format!("duel --green easy --amber {script} --games 2 --threads 1"));
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let told = ran.err.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let told: Vec<_> =
        told.map(|it| json!([it["you"], it["tick"], it["end"], it["cause"]])).collect();
    assert_eq!(told, vec![json!([1, 11, "green", "wall"]); 2]);
}

#[test]
fn the_rest_of_a_melee_plays_on_after_a_forfeit() {
    let bot = script("read line; echo up; exit");
    let ran = run(&format!("melee {bot} normal normal --games 1 --json"));
    let lines = ran.failed(1, "rounds forfeited: 3").lines();
    for (line, colour) in lines.iter().zip(["green", "blue", "amber"]) {
        assert_eq!(line["losses"][0], json!({"snake": colour, "cause": "forfeit", "tick": 1}));
        assert!(line["ticks"].as_u64().unwrap() > 2 && line["end"] != colour, "{line}");
    }
}

#[test]
fn the_slowest_move_is_found_and_a_slow_start_is_not_one() {
    // The wait at the start is the longer, and would be named if it counted.
    let bot = script(&format!("sleep 2; read a; echo up; read b; sleep 0.8; echo up; {GOES_UP}"));
    let ran = run(&format!("solo --bot {bot} --seed 4 --games 1 --move-timeout 30")).succeeded();
    let times = ran.out.lines().skip_while(|line| !line.contains("Slowest")).nth(2).unwrap();
    assert!(times.ends_with(" seed 4, tick 1"), "{}", ran.out);
}

#[test]
fn long_commands_and_names_fit_80_columns() {
    let bot = script(&format!("{GOES_UP} # {}", "a comment ".repeat(20)));
    let named = "a_name_that_is_far_too_long_for_any_table=easy";
    for what in [
        format!("solo --bot {bot}"),
        format!("duel --green {bot} --amber {bot}"),
        format!("tournament {bot} {named} {named} normal"),
        format!("melee {bot} {named} {named}"),
    ] {
        let report = run(&format!("{what} --games 2 --seed 18446744073709551000")).succeeded().out;
        assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
        let table = |header| report.split("\n\n").find(|part| part.contains(header)).unwrap();
        for table in ["Lost by", "Slowest"].map(table) {
            assert!(table.contains(" 1844674407370955100"), "a seed is broken in:\n{table}");
            let has_whole_name = table.lines().any(|line| line.starts_with("a_name_that"));
            assert_eq!(has_whole_name, what.contains(named), "{table}");
        }
    }
}

#[test]
fn only_the_first_answer_has_extra_time() {
    let bot = script("while read line; do sleep 0.4; echo up; done");
    let line = format!("solo --bot {bot} --games 1 --move-timeout 0.1");
    run(&line).failed(1, "at tick 1: it timed out after 100ms");
    run(&format!("{line} --start-timeout 50ms")).failed(1, "at tick 0: it timed out after 150ms");
}

#[test]
fn a_program_that_forfeits_is_restarted_and_counted_apart() {
    let bot = script(&format!("[ -e again ] || {{ : > again; exit; }}; {GOES_UP}"));
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(&folder, &format!("solo --bot {bot} --games 4 --threads 1 --replays r"));
    let ran = ran.failed(1, "rounds forfeited: 1");
    ran.shows(&["Moves 8.0 (8.0 to 8.0)", "wall 3 75.0%", "forfeit 1 25.0%"]);
    let files = fs::read_dir(folder.path().join("r")).unwrap().map(|file| file.unwrap().path());
    let replay: Value = serde_json::from_slice(&fs::read(files.min().unwrap()).unwrap()).unwrap();
    assert_eq!(replay["result"], json!({"end": null, "scores": [0]}));
    assert_eq!(replay["arena_end"], "forfeit");
    let verified = run_with_input("verify -", replay.to_string().as_bytes()).succeeded();
    verified.shows(&["The arena notes that green forfeited."]);
}

#[test]
fn in_a_duel_a_forfeit_goes_to_the_rival() {
    for (green, amber, end, forfeited) in [
        ("exec:true", "easy", "amber", json!(["green"])),
        ("easy", "exec:true", "green", json!(["amber"])),
        ("exec:true", "exec:true", "draw", json!(["green", "amber"])),
    ] {
        let ran = run(&format!("duel --green {green} --amber {amber} --games 1 --json"));
        let line = &ran.failed(1, "forfeits seed 0 at tick 0").lines()[0];
        assert_eq!((&line["end"], &line["forfeited"]), (&json!(end), &forfeited));
    }
    let ran = run("tournament easy exec:true --games 1").failed(1, "rounds forfeited: 2");
    ran.shows(&["exec:true forfeit 2 seed 0, tick 0, as amber"]);
}

#[test]
fn a_program_that_cannot_start_stops_the_run() {
    let ran = run("solo --bot exec:./no-such-bot --json");
    assert_eq!(ran.failed(1, "cannot start `exec:./no-such-bot`: No such file").out, "");
}
