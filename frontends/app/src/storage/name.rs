//! A player's name.

use serde::{Deserialize, Serialize};

use crate::view::text::is_hazard;

/// A name in any script that is safe to show anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

impl Name {
    /// The most characters in a name.
    const LONGEST: usize = 20;

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Names that differ only in case are one player.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.0.chars().flat_map(char::to_lowercase).eq(other.0.chars().flat_map(char::to_lowercase))
    }

    /// What a text field keeps of the text typed into it.
    pub(crate) fn draft(typed: &str) -> String {
        typed
            .trim_start()
            .chars()
            .filter(|&character| is_allowed(character))
            .take(Self::LONGEST)
            .collect()
    }
}

/// The replacement character means that the file was saved in an encoding that lost part of the name.
fn is_allowed(character: char) -> bool {
    !is_hazard(character) && character != char::REPLACEMENT_CHARACTER
}

/// Joiners and the like belong in some scripts' names, but do not make a name alone.
fn is_visible(character: char) -> bool {
    !character.is_whitespace()
        && !matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let name = text.trim();
        if !name.chars().any(is_visible) {
            Err("a name needs at least one character")
        } else if name.chars().count() > Self::LONGEST {
            Err("a name has at most 20 characters")
        } else if !name.chars().all(is_allowed) {
            Err("a name is UTF-8 or UTF-16 text with no control characters")
        } else {
            Ok(Self(name.into()))
        }
    }
}
