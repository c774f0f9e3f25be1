use std::io::{BufRead, BufReader};

use crate::{command, run, run_with_input};

const CLEAR: &str = "--board 10 --target 30 --sprt -5 40";

#[test]
fn the_exit_status_is_the_verdict() {
    for (bots, status, verdict) in [
        ("normal easy", 0, "Accepted: normal leads easy by more than -5 Elo."),
        ("easy normal", 3, "Rejected: easy does not lead normal by 40 Elo."),
        ("easy easy", 3, "Rejected: easy does not lead easy#2 by 40 Elo."),
        ("normal easy --games 3", 4, "No verdict yet"),
    ] {
        run(&format!("tournament {bots} {CLEAR}")).failed(status, "").shows(&[verdict]);
        run(&format!("tournament {bots} {CLEAR} --json")).failed(status, verdict);
    }
}

#[test]
fn it_stops_at_the_same_round_for_any_threads_and_from_saved_lines() {
    let what = format!("tournament normal easy {CLEAR}");
    let alone = run(&format!("{what} --threads 1 --json"));
    assert!(alone.lines().len() > 20 && alone.lines().len().is_multiple_of(2));
    for threads in [2, 9] {
        let ran = run(&format!("{what} --threads {threads} --json"));
        assert_eq!((&ran.out, &ran.err), (&alone.out, &alone.err));
    }
    let longer = run("tournament normal easy --board 10 --target 30 --games 500 --json").out;
    let joined = run_with_input("report - --sprt -5 40", longer.as_bytes()).succeeded();
    assert_eq!(joined.out, run(&what).figures());
}

#[test]
fn a_test_that_a_closed_pipe_cuts_short_has_no_verdict() {
    let mut child = command("tournament easy easy --sprt 0 0.01 --json").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(4));
}

#[cfg(unix)]
#[test]
fn a_test_that_is_won_by_forfeits_fails_from_saved_lines_too() {
    let quits = crate::script("read line; echo up");
    let ran = run(&format!("tournament easy old={quits} --sprt 0 100 --json"));
    let cause = format!("rounds forfeited: {}", ran.lines().len());
    let lines = ran.failed(1, &cause).out;
    run_with_input("report - --sprt 0 100", lines.as_bytes())
        .failed(1, &cause)
        .shows(&["Accepted"]);
}
