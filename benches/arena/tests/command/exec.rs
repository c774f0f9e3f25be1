use std::fs;

use serde_json::{Value, json};

use crate::{run, run_in, script};

const GOES_UP: &str = "while read line; do echo up; done";

#[test]
fn a_program_is_told_the_position_and_its_standard_error_passes_through() {
    let bot = script(r#"while read -r line; do echo "$line" >&2; printf ' Up\r\n'; done"#);
    let ran =
        run(&format!("solo --bot {bot} --board 10 --seed 20270102 --games 2 --threads 1 --json"));
    assert_eq!(ran.status, Some(0));
    assert_eq!(
        ran.out.lines().next(),
        Some(r#"{"seed":20270102,"end":"wall","ticks":6,"scores":[0],"bumps":0}"#)
    );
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
fn every_fault_forfeits_the_round_and_names_its_cause() {
    for (fault, cause) in [
        ("exit 3", "it exited (exit status: 3)"),
        ("kill -KILL $$", "it exited (signal: 9"),
        ("sleep 60 & exit 4", "it exited (exit status: 4)"),
        ("exec >&-; sleep 60", "it closed its output"),
        ("sleep 60", "it timed out after 500ms"),
        ("printf up; sleep 60", "it timed out after 500ms"),
        ("while printf u; do sleep 0.1; done", "it timed out after 500ms"),
        ("echo north", r#"it answered "north", not up"#),
        ("echo", r#"it answered "", not up"#),
        (r"printf '\033[2J\377\n'", "it answered \"\\u{1b}[2J\u{fffd}\""),
        (r"printf 'up\nup\n'", r#"it flooded its output with "up\nup\n""#),
        ("yes up", "it flooded its output"),
        ("cat /dev/zero", "it flooded its output"),
    ] {
        let bot = script(&format!("read line; echo up; read line; {fault}"));
        // Only the faults that show when time runs out get a short limit, for a busy machine's sake.
        let time =
            if cause.contains("timed out") || fault.contains("& exit") { "500ms" } else { "30s" };
        let ran = run(&format!("solo --bot {bot} --seed 7 --games 1 --move-timeout {time} --json"));
        let ran = ran.failed(1, &format!("` forfeits seed 7 at tick 1: {cause}"));
        assert!(ran.err.starts_with("`exec:sh -c "), "{}", ran.err);
        let line = &ran.lines()[0];
        assert_eq!((&line["end"], &line["ticks"]), (&json!("forfeit"), &json!(1)), "{fault}");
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
    let report = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["Moves 8.0 (8.0 to 8.0)", "wall 3 75.0%", "forfeit 1 25.0%"] {
        assert!(report.contains(part), "no {part:?} in {report}");
    }
    let files = fs::read_dir(folder.path().join("r")).unwrap().map(|file| file.unwrap().path());
    let replay: Value = serde_json::from_slice(&fs::read(files.min().unwrap()).unwrap()).unwrap();
    assert_eq!(replay["result"], json!({"end": null, "scores": [0]}));
    assert_eq!(replay["arena_end"], "forfeit");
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
    let report = run("tournament easy exec:true --games 3").failed(1, "rounds forfeited: 6").out;
    let row = report.lines().find(|line| line.starts_with("exec:true")).unwrap();
    let row = row.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(report.contains("Losses   Forfeits") && row.contains(") 0 0 0 6 6"), "{report}");
}

#[test]
fn a_program_that_cannot_start_stops_the_run() {
    let ran = run("solo --bot exec:./no-such-bot --json");
    assert_eq!(ran.failed(1, "cannot start `exec:./no-such-bot`: No such file").out, "");
}
