//! Ctrl-C.

use std::{os::unix::process::ExitStatusExt, process::Command};

use crate::{Ran, command, run, run_with_input, script};

const SIGINT: i32 = 2;

/// Goes up. On its thirtieth round it presses Ctrl-C, and thinks for ever.
const INTERRUPTS: &str = r#"n=0; while read -r line; do
    case $line in *'"tick":0,'*) n=$((n + 1));; esac
    [ $n = 30 ] && { sleep 1; kill -s INT $PPID; sleep 600; }
    echo up
done"#;

/// Gives the output, and the seed and the number of games to go on with.
fn interrupted(mut command: Command) -> (Ran, u64, u64) {
    let output = command.output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT), "{output:?}");
    let ran = Ran::from(output);
    let numbers: Vec<_> = ran.err.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let [seed, games] = numbers[..] else { panic!("{ran:?}") };
    assert!(ran.err.contains(&format!("--seed {seed} --games {games}\n")), "{}", ran.err);
    assert!(seed > 7 && seed + games == 47, "{}", ran.err);
    (ran, seed, games)
}

fn tournament(bot: &str, options: &str) -> String {
    format!("tournament easy up={} --move-timeout 600 --threads 1 {options}", script(bot))
}

const GOES_UP: &str = "while read line; do echo up; done";

#[test]
fn it_reports_the_seeds_that_have_finished() {
    let (ran, seed, _) = interrupted(command(&tournament(INTERRUPTS, "--seed 7 --games 40")));
    let finished = run(&tournament(GOES_UP, &format!("--seed 7 --games {}", seed - 7)));
    assert_eq!(ran.figures(), finished.figures());
}

#[test]
fn going_on_as_it_says_completes_the_run() {
    let options = "--seed 7 --games 40";
    let (first, seed, games) =
        interrupted(command(&tournament(INTERRUPTS, &format!("{options} --json"))));
    let rest = run(&tournament(GOES_UP, &format!("--seed {seed} --games {games} --json")));
    let joined = run_with_input("report -", (first.out + &rest.out).as_bytes()).succeeded();
    assert_eq!(joined.out, run(&tournament(GOES_UP, options)).figures());
}
