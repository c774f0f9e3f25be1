//! Texts that must not reach a log. They have no `Display`, and their `Debug` hides them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::unicode::nfkd;

/// A password as typed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(format = Password))]
pub struct Password(String);

/// A new password is too short or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a password has {} to {} characters", Password::SHORTEST, Password::LONGEST)]
pub struct PasswordError;

impl Password {
    /// The fewest characters in a new password.
    pub const SHORTEST: usize = 8;
    /// The most characters in a new password.
    pub const LONGEST: usize = 256;

    /// Whether it will do as a new password.
    ///
    /// # Errors
    /// If it is too short or too long.
    pub fn check(&self) -> Result<(), PasswordError> {
        let fits = (Self::SHORTEST..=Self::LONGEST).contains(&self.0.chars().count());
        if fits { Ok(()) } else { Err(PasswordError) }
    }

    /// The text to hash. It is in NFKD, since keyboards differ in how they send an accent.
    pub fn normalized(&self) -> String {
        nfkd(&self.0)
    }
}

impl From<String> for Password {
    fn from(typed: String) -> Self {
        Self(typed)
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// Proof of having signed in, for `Authorization: Bearer`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Token(String);

impl Token {
    /// The text, which is always safe in a header.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_sound =
            (1..=256).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic());
        if is_sound { Ok(Self(text)) } else { Err("a token is 1 to 256 visible ASCII characters") }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
