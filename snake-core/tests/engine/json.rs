//! The limits and the messages of `AnyReplay::from_json`.

use snake_core::{AnyReplay, JsonError};

const KEYS: &str = r#""version":1,"mode":"wrap","width":8,"height":8,"seed":7,"moves":["RRUU"]"#;
const LONGEST_STRING: usize = 1 << 16;

/// A sound replay with `extra` as its first key.
fn with(extra: &str) -> Result<AnyReplay, String> {
    AnyReplay::from_json(&format!("{{{extra},{KEYS}}}")).map_err(|error| error.to_string())
}

fn replacing(from: &str, to: &str) -> Result<AnyReplay, String> {
    let text = format!("{{{KEYS}}}").replace(from, to);
    AnyReplay::from_json(&text).map_err(|error| error.to_string())
}

#[test]
fn a_file_may_be_64_mib() {
    let mut text = "x".repeat(64 << 20);
    assert_eq!(text.len(), AnyReplay::MAX_FILE_BYTES);
    text.replace_range(..1, "\"");
    assert!(matches!(AnyReplay::from_json(&text), Err(JsonError::Invalid(_))));
    text.push(' ');
    let error = AnyReplay::from_json(&text).unwrap_err();
    assert_eq!(error.to_string(), "a replay may be at most 64 MiB, and this is more");
}

#[test]
fn a_file_may_nest_128_deep() {
    let nested = |depth| format!("\n\"x\":{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(with(&format!("{},{}", nested(127), nested(127).replace('x', "y"))).is_ok());
    assert_eq!(
        with(&nested(128)).unwrap_err(),
        "this is nested over 128 deep at line 2 column 132"
    );
}

#[test]
fn brackets_in_a_string_do_not_nest() {
    let brackets = "[".repeat(200);
    for text in [format!(r#"\"{brackets}"#), format!(r#"\\","y":"{brackets}"#)] {
        assert!(with(&format!(r#""x":"{text}""#)).is_ok(), "{text}");
    }
}

#[test]
fn only_moves_and_unknown_keys_may_hold_long_strings() {
    let long = "R".repeat(LONGEST_STRING + 1);
    assert!(replacing("RRUU", &long).is_ok());
    assert!(with(&format!(r#""note":{{"seed":[1,"{long}"]}}"#)).is_ok());
    assert!(with(&format!(r#""{}":1"#, &long[1..])).is_ok());

    for (result, column) in [
        (with(&format!(r#""x":1,"{long}":1"#)), 8),
        (with(&format!(r#""start":{{"x":1,"y":"{long}"}}"#)), 21),
        (with(&format!(r#""se\u0065d":"{long}""#)), 14),
        (replacing("wrap", &long), 21),
        (replacing(r#"["RRUU"]"#, &format!(r#""{long}""#)), 66),
    ] {
        let message = format!("a string over 64 KiB does not belong at line 1 column {column}");
        assert_eq!(result.unwrap_err(), message);
    }
}

#[test]
fn an_error_names_the_key_and_the_place() {
    assert!(replacing("RRUU", "RX").unwrap_err().starts_with("moves[0]: move 2"));
    assert_eq!(
        replacing(r#""seed":7"#, "\n\n\"seed\":true").unwrap_err(),
        "seed: invalid type: boolean `true`, expected u64 at line 3 column 11"
    );
    assert_eq!(
        replacing(r#""seed":7,"#, "").unwrap_err(),
        "missing field `seed` at line 1 column 65"
    );
    assert_eq!(
        replacing("]}", "]").unwrap_err(),
        "not valid JSON: EOF while parsing an object at line 1 column 73"
    );
}

#[test]
fn a_long_error_loses_its_middle() {
    let error = |length| replacing("7", &format!("\"{}\"", "é".repeat(length))).unwrap_err();
    assert!(!error(80).contains("..."), "{}", error(80));
    let long = error(1000);
    assert!(
        long.starts_with("seed: invalid type: string \"éé") && long.contains("é ... é"),
        "{long}"
    );
    assert!(long.ends_with("expected u64 at line 1 column 2057"), "{long}");
    assert!((240..=245).contains(&long.len()), "{long}");
}

#[test]
fn a_byte_order_mark_is_ignored() {
    let [marked, plain] =
        ["\u{feff}", ""].map(|mark| AnyReplay::from_json(&format!("{mark}{{{KEYS}}}")));
    assert_eq!(marked.unwrap(), plain.unwrap());
}

#[test]
fn a_later_version_is_the_cause_wherever_its_key_comes() {
    let error = AnyReplay::from_json(r#"{"mode":"teams","version":3}"#).unwrap_err();
    assert_eq!(
        error.to_string(),
        "this is format version 3, and only versions 1 and 2 can be read"
    );
}
