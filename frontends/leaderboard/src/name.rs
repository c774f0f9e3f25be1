//! A player's name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::unicode::{grapheme_lengths, nfkd};

/// Limits on what a count of graphemes lets through, such as a tower of accents. The longest emoji
/// has 10 code points.
const MOST_CHARS_IN_A_GRAPHEME: usize = 12;
const MOST_BYTES: usize = 512;

/// A name in any script that is safe to show anywhere.
///
/// `==` compares spellings. [`is_same`](Self::is_same) says whether two names are one player.
///
/// A name that is being chosen goes through [`new`](Self::new). Deserializing asks only that a name
/// is short and harmless, so that one stored under other rules still loads.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "A player's name"))]
pub struct Name(String);

/// Why a text cannot be a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It shows nothing.
    #[error("a name needs at least one visible character")]
    Blank,
    /// It has more than [`Name::LONGEST`] characters.
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    /// It has a control character, or an invisible one that no script needs.
    #[error("a name cannot have the control or invisible character U+{:04X}", u32::from(*.0))]
    Hidden(char),
    /// It has U+FFFD, which a decoder leaves where it could not read the text.
    #[error("part of the name is lost, as its text was not UTF-8 or UTF-16")]
    Garbled,
    /// Too many marks are stacked on one character.
    #[error("a name cannot have that many marks on one character")]
    TooManyMarks,
}

impl Name {
    /// The most characters in a name, counted as a reader would: in grapheme clusters.
    pub const LONGEST: usize = 20;

    /// Checks a name as typed. Spaces at its ends go, and a run of them becomes one. Nothing is cut.
    ///
    /// # Errors
    /// If it is blank, too long, or has a character that cannot be seen.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        check_characters(typed.trim())?;
        let name = Self::try_from(Stored(single_spaced(typed)))?;
        let graphemes = grapheme_lengths(&name.0);
        if name.key().is_empty() {
            Err(NameError::Blank)
        } else if let Some(hidden) = name.0.chars().find(|&character| is_invisible(character)) {
            Err(NameError::Hidden(hidden))
        } else if graphemes.len() > Self::LONGEST {
            Err(NameError::TooLong)
        } else if graphemes.iter().any(|&chars| chars > MOST_CHARS_IN_A_GRAPHEME) {
            Err(NameError::TooManyMarks)
        } else {
            Ok(name)
        }
    }

    /// The name as its player spelt it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two are one player: they have the same [`key`](Self::key).
    pub fn is_same(&self, other: &Self) -> bool {
        self == other || self.key() == other.key()
    }

    /// What is left when case, width, composition and spacing are set aside, as RFC 8266 compares
    /// nicknames. Characters that show nothing are left out too, and the two small sigmas are one.
    pub fn key(&self) -> String {
        // NFKD makes the same texts equal as the RFC's NFKC, and spares the web page a table. It
        // comes first too, since a letter such as 𝐀 has a lower case only once it is decomposed.
        let shown =
            self.0.replace(|character| is_invisible(character) || is_modifier(character), "");
        let folded: String = (nfkd(&shown).chars())
            .flat_map(char::to_lowercase)
            .map(|character| if character == 'ς' { 'σ' } else { character })
            .collect();
        single_spaced(&nfkd(&folded))
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        Self::new(typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Stored(String);

impl TryFrom<Stored> for Name {
    type Error = NameError;

    fn try_from(Stored(text): Stored) -> Result<Self, NameError> {
        let name = text.trim();
        check_characters(name)?;
        match name.len() {
            0 => Err(NameError::Blank),
            1..=MOST_BYTES => Ok(Self(name.into())),
            _ => Err(NameError::TooLong),
        }
    }
}

fn check_characters(text: &str) -> Result<(), NameError> {
    text.chars().try_for_each(|character| match character {
        char::REPLACEMENT_CHARACTER => Err(NameError::Garbled),
        _ if is_hazard(character) => Err(NameError::Hidden(character)),
        _ => Ok(()),
    })
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character could start an escape code, break a line or reorder the text around it.
pub fn is_hazard(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners, variation selectors and tags. Scripts and emoji need them, but alone they show nothing.
fn is_modifier(character: char) -> bool {
    matches!(character,
        '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// The rest of Unicode's default ignorable code points, and the symbols that are drawn blank.
fn is_invisible(character: char) -> bool {
    !is_modifier(character)
        && matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{200b}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
