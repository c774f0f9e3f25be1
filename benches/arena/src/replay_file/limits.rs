//! Limits that serde_json does not keep.
//!
//! It lets the value of an ignored key nest to any depth. And it quotes a misplaced string whole and
//! escaped, so that one error could take many times the memory of the file.

const DEEPEST: usize = 128;
const LONGEST_STRING: usize = 1 << 16;
/// No long string belongs anywhere under these keys.
const SMALL_KEYS: [&str; 8] =
    ["version", "mode", "width", "height", "seed", "target", "start", "result"];

/// `text` need not be valid JSON: finding that out is left to the parser.
pub(super) fn check(text: &str) -> Result<(), String> {
    let (mut at, mut depth) = (0, 0_usize);
    let (mut last_string, mut top_key) = ("", None);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'[' | b'{' if depth == DEEPEST => {
                return Err(format!("this is nested over {DEEPEST} deep {}", place(text, at)));
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b':' if depth == 1 => top_key = Some(last_string),
            b'"' => {
                last_string = string_at_start(&text[at + 1..]);
                if last_string.len() > LONGEST_STRING && !may_be_long(top_key, depth) {
                    return Err(format!(
                        "a string over 64 KiB does not belong {}",
                        place(text, at)
                    ));
                }
                at += last_string.len() + 1;
            }
            _ => {}
        }
        at += 1;
    }
    Ok(())
}

fn may_be_long(top_key: Option<&str>, depth: usize) -> bool {
    match top_key {
        None => false,
        Some("moves") => depth == 2,
        // An escape could spell any of them.
        Some(key) => !SMALL_KEYS.contains(&key) && !key.contains('\\'),
    }
}

/// All up to the first quote that is not escaped.
fn string_at_start(text: &str) -> &str {
    let backslashes_before =
        |at: usize| text[..at].bytes().rev().take_while(|&b| b == b'\\').count();
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    &text[..quotes.find(|&at| backslashes_before(at) % 2 == 0).unwrap_or(text.len())]
}

fn place(text: &str, at: usize) -> String {
    let before = &text[..at];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    format!("at line {} column {}", before.matches('\n').count() + 1, at - line_start + 1)
}
