//! The short lists from which a player picks.

use serde::{Deserialize, Serialize};
use snake_core::{Board, Mode, Speed};

use crate::PadSetting;

/// A type whose every value can stand in a menu.
pub(crate) trait Listed: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn label(self) -> &'static str;

    fn index(self) -> usize {
        Self::ALL.iter().position(|&other| other == self).unwrap_or_default()
    }
}

macro_rules! listed {
    ($type:ty { $($value:expr => $label:literal),+ }) => {
        impl Listed for $type {
            const ALL: &[Self] = &[$($value),+];

            fn label(self) -> &'static str {
                [$($label),+][self.index()]
            }
        }
    };
}

/// Stores each value as its label in lower case, and reads it in any case.
macro_rules! stored_by_label {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.label().to_ascii_lowercase())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                by_label(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    )+};
}

/// The value with this label, in any case.
pub(crate) fn by_label<T: Listed>(text: &str) -> Result<T, String> {
    let found = T::ALL.iter().copied().find(|value| value.label().eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        format!("expected one of: {}", labels::<T>().join(", ").to_ascii_lowercase())
    })
}

/// The value at a place in its list, which the caller has checked.
pub(crate) fn nth<T: Listed>(index: usize) -> T {
    T::ALL[index]
}

pub(crate) fn labels<T: Listed>() -> Vec<String> {
    T::ALL.iter().map(|value| value.label().into()).collect()
}

/// A way to play alone. Unlike the engine's [`Mode`], it counts the Daily.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SoloMode {
    #[default]
    Classic,
    Wrap,
    Calm,
    Daily,
}

impl SoloMode {
    pub(crate) fn rules(self) -> Mode {
        match self {
            Self::Classic | Self::Daily => Mode::Classic,
            Self::Wrap => Mode::Wrap,
            Self::Calm => Mode::Calm,
        }
    }
}

/// One of the three square boards. It is stored as its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) enum Lawn {
    Small,
    #[default]
    Medium,
    Large,
}

impl Lawn {
    pub(crate) fn board(self) -> Board {
        match self {
            Self::Small => Board::SMALL,
            Self::Medium => Board::MEDIUM,
            Self::Large => Board::LARGE,
        }
    }
}

impl From<Lawn> for u8 {
    fn from(lawn: Lawn) -> Self {
        lawn.board().width()
    }
}

impl TryFrom<u8> for Lawn {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|&lawn| side == u8::from(lawn))
            .ok_or("a lawn is 10, 14 or 20")
    }
}

/// The score that wins a duel between friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct Target(u32);

impl Target {
    pub(crate) fn score(self) -> u32 {
        self.0
    }
}

impl Default for Target {
    fn default() -> Self {
        Self(snake_core::Duel::DEFAULT_TARGET)
    }
}

impl TryFrom<u32> for Target {
    type Error = &'static str;

    fn try_from(score: u32) -> Result<Self, Self::Error> {
        Some(Self(score))
            .filter(|target| Self::ALL.contains(target))
            .ok_or("a target is 5, 10, 15, 20 or 30")
    }
}

/// How well the computer duels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Level {
    #[default]
    Easy,
    Normal,
    Expert,
}

impl Level {
    /// What a win earns.
    pub(crate) fn points(self) -> u64 {
        match self {
            Self::Easy => 10,
            Self::Normal => 30,
            Self::Expert => 100,
        }
    }
}

/// A kind of round that the home menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundKind {
    Solo(SoloMode),
    Computer,
    Friend,
}

impl Default for RoundKind {
    fn default() -> Self {
        Self::Solo(SoloMode::default())
    }
}

listed!(SoloMode { Self::Classic => "Classic", Self::Wrap => "Wrap", Self::Calm => "Calm", Self::Daily => "Daily" });
listed!(Mode { Self::Classic => "Classic", Self::Wrap => "Wrap", Self::Calm => "Calm" });
listed!(Lawn { Self::Small => "Small", Self::Medium => "Medium", Self::Large => "Large" });
listed!(Speed { Self::Gentle => "Gentle", Self::Classic => "Classic", Self::Brisk => "Brisk" });
listed!(Target { Self(5) => "5", Self(10) => "10", Self(15) => "15", Self(20) => "20", Self(30) => "30" });
listed!(Level { Self::Easy => "Easy", Self::Normal => "Normal", Self::Expert => "Expert" });
listed!(PadSetting { Self::Auto => "Auto", Self::Always => "Always", Self::Never => "Never" });
listed!(bool { false => "Off", true => "On" });
listed!(RoundKind {
    Self::Solo(SoloMode::Classic) => "Classic",
    Self::Solo(SoloMode::Wrap) => "Wrap",
    Self::Solo(SoloMode::Calm) => "Calm",
    Self::Solo(SoloMode::Daily) => "Daily",
    Self::Computer => "Computer",
    Self::Friend => "Friend"
});

stored_by_label!(SoloMode, Level, PadSetting, RoundKind);
