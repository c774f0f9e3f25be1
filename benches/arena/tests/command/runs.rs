use std::{
    fs,
    io::{BufRead, BufReader},
};

use serde_json::{Value, json};

use crate::{RUNS, Ran, command, run, run_in, run_with_input};

#[test]
fn lines_are_the_same_for_any_threads_and_any_split() {
    for what in RUNS {
        let lines = |options: &str| run(&format!("{what} --json {options}")).succeeded().out;
        let whole = lines("--seed 5 --games 60 --threads 1");
        assert!(whole.starts_with(r#"{"seed":5,"end":""#), "{whole}");
        assert_eq!(whole, lines("--seed 5 --games 60 --threads 7"));
        assert_eq!(whole, lines("--seed 5 --games 23") + &lines("--seed 28 --games 37"));
    }
}

#[test]
fn a_tournament_plays_every_pair_with_both_colours_on_each_seed() {
    let lines = run("tournament easy normal easy --target 1 --games 2 --json").succeeded().lines();
    let played: Vec<_> =
        lines.iter().map(|line| json!([line["seed"], line["green"], line["amber"]])).collect();
    let pairs = [("easy", "normal"), ("easy", "easy#2"), ("normal", "easy#2")];
    let on_seed = |seed| pairs.map(|(a, b)| [json!([seed, a, b]), json!([seed, b, a])]).concat();
    assert_eq!(played, [on_seed(0), on_seed(1)].concat());
}

#[test]
fn a_melee_gives_each_bot_every_seat_on_each_seed() {
    let lines = run("melee a=easy b=easy c=normal --games 2 --json").succeeded().lines();
    let played: Vec<_> = lines.iter().map(|line| json!([line["seed"], line["bots"]])).collect();
    let seatings = [["a", "b", "c"], ["b", "c", "a"], ["c", "a", "b"]];
    assert_eq!(played, [0, 1].map(|seed| seatings.map(|bots| json!([seed, bots]))).concat());
}

#[test]
fn a_maze_file_is_known_by_what_is_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let rules = |text: &str| {
        let utf16: Vec<_> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join("mine.txt"), utf16).unwrap();
        run_in(&folder, "solo --bot shortest --maze mine.txt --games 1 --json")
    };
    let pond = snake_core::Maze::built_in("pond").unwrap().to_string();
    assert_eq!(rules(&pond).out, run("solo --bot shortest --maze pond --games 1 --json").out);
    let name = |text| rules(text).succeeded().lines()[0]["rules"].as_str().unwrap().to_owned();
    assert_eq!(name(".....\n.....\n.....\n....."), "classic on 5x4");
    let (one, other) = (name("#....\n.....\n.....\n....."), name(".#...\n.....\n.....\n....."));
    assert!(one.starts_with("classic on 5x4, maze ") && one != other, "{one}");
    rules("....\n#  #\n....\n....").failed(1, "error: mine.txt: ");
    rules(">>G#\n####\n....\n....").failed(2, "no room for a fruit");
}

#[cfg(unix)]
#[test]
fn a_replay_takes_the_place_of_the_old_file_in_one_step() {
    let folder = tempfile::tempdir().unwrap();
    let [path, old] = ["classic-14x14-shortest-0.json", "old"].map(|it| folder.path().join(it));
    fs::write(&old, "an earlier replay").unwrap();
    // A file that was emptied and written again would change under both of its names.
    fs::hard_link(&old, &path).unwrap();
    run_in(&folder, "solo --bot shortest --games 1 --replays .").succeeded();
    assert_eq!(fs::read_to_string(&old).unwrap(), "an earlier replay");
    run_in(&folder, "verify classic-14x14-shortest-0.json").succeeded();
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(&path), permissions(&old));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn each_round_leaves_a_replay_that_plays_out_the_same() {
    for what in RUNS {
        let folder = tempfile::tempdir().unwrap();
        let lines = run_in(&folder, &format!("{what} --games 3 --json --replays a/b"));
        let summary = |seed: &Value, state: &Value| {
            json!([seed, state["end"], state["ticks"], state["scores"], state["losses"][0]])
                .to_string()
        };
        let lines = lines.succeeded().lines();
        let mut played: Vec<_> = lines.iter().map(|line| summary(&line["seed"], line)).collect();
        let mut replayed = Vec::new();
        for file in fs::read_dir(folder.path().join("a/b")).unwrap() {
            let bytes = fs::read(file.unwrap().path()).unwrap();
            let replay: Value = serde_json::from_slice(&bytes).unwrap();
            assert_eq!(replay["result"]["end"], replay["arena_end"]);
            let state = &run_with_input("verify --json -", &bytes).succeeded().lines()[0];
            replayed.push(summary(&replay["seed"], state));
        }
        played.sort();
        replayed.sort();
        assert_eq!(played, replayed);
    }
}

#[test]
fn a_capped_round_is_still_on_in_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let ran =
        run_in(&folder, "solo --bot shortest --mode calm --board 8 --games 1 --json --replays .");
    let line = &ran.succeeded().lines()[0];
    assert_eq!((&line["end"], &line["ticks"]), (&json!("capped"), &json!(200 * 64)));
    assert!(line["bumps"].as_u64().unwrap() > 0);
    run_in(&folder, "verify calm-8x8-shortest-0.json").shows(&["The arena stopped it as capped."]);
    let state = run_in(&folder, "verify --json calm-8x8-shortest-0.json").succeeded().lines();
    assert_eq!((&state[0]["end"], &state[0]["scores"]), (&Value::Null, &line["scores"]));
}

#[test]
fn the_report_agrees_with_the_lines() {
    let what = "solo --bot loop --board 4 --games 10";
    let lines = run(&format!("{what} --json")).succeeded().lines();
    let ticks: f64 = lines.iter().map(|line| line["ticks"].as_f64().unwrap()).sum();
    run(what).succeeded().shows(&[
        "loop: classic on 4x4, seeds 0 to 9, 10 rounds",
        "Score 13.00 (13.00 to 13.00)",
        &format!("Moves to fill {:.1} (", ticks / 10.0),
        "filled 10 100.0% (72.2 to 100.0)",
        "13 10 ████",
    ]);
}

#[test]
fn the_classic_bots_stay_in_their_bands() {
    let table = run("table --games 200").succeeded().out;
    assert_eq!(table.lines().filter(|line| line.ends_with(" ok")).count(), 14, "{table}");
}

#[test]
fn a_figure_outside_its_band_fails_the_table() {
    // One round fills the board 0% or 100% of the time, and `escape` must fall between.
    let table = run("table --games 1").failed(1, "outside their bands").out;
    let escape = table.lines().find(|line| line.starts_with("escape") && line.contains("filled"));
    assert!(escape.unwrap().ends_with("OUTSIDE"), "{table}");
}

#[test]
fn bad_usage_exits_with_2_and_says_what_would_work() {
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("solo --bot nobody", "wanderer, shortest"),
        ("solo --bot easy", "bots that can: wanderer"),
        ("solo --bot loop --board 5", "bots that can: wanderer"),
        ("solo --bot =wanderer", "needs a name"),
        ("solo --bot wanderer --fruit 17", "16"),
        ("solo --bot wanderer --fruit 0", "16"),
        ("solo --bot wanderer --wrap", "--wrap"),
        ("solo --bot wanderer --maze nowhere", "nowhere: there is no such file, and the built-in"),
        ("solo --bot wanderer --maze pond --board 9", "cannot be used with"),
        ("melee easy easy", "3 to 8 bots, not 2"),
        ("melee easy easy escape", "bots that can: easy"),
        ("tournament easy easy easy --sprt 0 10", "two bots"),
        ("tournament easy easy --sprt 10 0", "ELO0 below ELO1"),
        ("tournament easy easy --sprt 0 nan", "ELO0 below ELO1"),
        ("duel --green easy --amber wanderer", "bots that can: easy"),
        ("solo --bot exec:", "needs a command"),
        (r#"solo --bot "exec:bot 'open""#, "every quote closed"),
        ("solo --bot wanderer --mode duel", "classic, wrap, calm"),
        ("solo --bot wanderer --board 65", "4 to 64"),
        ("solo --bot wanderer --games 0", "at least one game"),
        ("solo --bot wanderer --threads 0", "--threads"),
        ("solo --bot wanderer --move-timeout 0", "above zero"),
        ("solo --bot wanderer --move-timeout nan", "above zero"),
        ("solo --bot wanderer --seed 18446744073709551615 --games 2", "largest seed"),
        ("duel --green easy --amber easy --board 7", "8"),
        ("duel --green easy --amber easy --target 0", "target"),
        ("tournament easy", "at least two"),
    ] {
        assert_eq!(run_in(&folder, &format!("{line} --replays made")).failed(2, cause).out, "");
    }
    assert!(!folder.path().join("made").exists());
    run("solo --bot wanderer --seed 18446744073709551615 --games 1").succeeded();
}

#[test]
fn a_replay_that_cannot_be_written_stops_the_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("classic-14x14-wanderer-2.json")).unwrap();
    let ran = run_in(&folder, "solo --bot wanderer --json --replays .");
    assert_eq!(ran.failed(1, "classic-14x14-wanderer-2.json").lines().len(), 2);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let line = "solo --bot wanderer --json --games 18446744073709551615";
    let mut child = command(line).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"seed":0,"#));
    Ran::from(child.wait_with_output().unwrap()).succeeded();
}
