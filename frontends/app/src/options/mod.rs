//! The short lists from which a player picks. Each value has a name, which is stored and typed, and a label, which is
//! only shown.

mod choices;
mod maze;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use snake_core::{Board, Mode, Speed};
pub(crate) use snake_leaderboard::Level;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use self::choices::{Choices, ChoicesV1, RoundOptions};
pub(crate) use self::maze::MazeChoice;
use crate::PadSetting;

/// A type whose every value can stand in a menu.
pub(crate) trait Listed: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// In the same order.
    const LABELS: &[&str];

    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&other| other == self).unwrap_or_default()
    }
}

pub(crate) fn labels<T: Listed>() -> Vec<String> {
    T::LABELS.iter().map(|&label| label.into()).collect()
}

/// The value with this name, in any case.
pub(crate) fn by_name<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("expected one of: {}", T::VARIANTS.join(", ")))
}

/// serde's own derive would not read a name in any case, as a save that was edited by hand may have it.
macro_rules! stored_by_name {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.into())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                by_name(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    )+};
}

stored_by_name!(SoloMode, PadSetting, RoundKind);

/// A way to play alone.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum SoloMode {
    /// Walls and the snake's own body end the round.
    #[default]
    Classic,
    /// Each edge leads to the far side.
    Wrap,
    /// As Wrap, but slower, and a bump costs tail while there is some to spare.
    Calm,
    /// Classic on the medium lawn, with the date as the seed.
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
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray,
)]
#[serde(try_from = "u8", into = "u8")]
#[strum(ascii_case_insensitive)]
pub enum Lawn {
    /// 10 cells a side.
    Small,
    /// 14 cells a side.
    #[default]
    Medium,
    /// 20 cells a side.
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

/// A kind of round that the menus start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum RoundKind {
    /// On an open lawn, with one fruit.
    #[default]
    Classic,
    /// Classic with the chosen maze and fruit.
    Custom,
    Wrap,
    Calm,
    Daily,
    Computer,
    Friend,
    Melee,
}

/// How many fruit lie on the lawn at once. The menus offer only some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct FruitCount(u8);

impl FruitCount {
    pub(crate) const ONE: Self = Self(1);

    pub(crate) fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for FruitCount {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        (1..=16).contains(&count).then_some(Self(count)).ok_or("a round has 1 to 16 fruit")
    }
}

impl Listed for SoloMode {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const LABELS: &[&str] = &["Classic", "Wrap", "Calm", "Daily"];
}

impl Listed for Mode {
    const ALL: &[Self] = &[Self::Classic, Self::Wrap, Self::Calm];
    const LABELS: &[&str] = &["Classic", "Wrap", "Calm"];
}

impl Listed for Lawn {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const LABELS: &[&str] = &["Small", "Medium", "Large"];
}

impl Listed for Speed {
    const ALL: &[Self] = &[Self::Gentle, Self::Classic, Self::Brisk];
    const LABELS: &[&str] = &["Gentle", "Classic", "Brisk"];
}

impl Listed for Target {
    const ALL: &[Self] = &[Self(5), Self(10), Self(15), Self(20), Self(30)];
    const LABELS: &[&str] = &["5", "10", "15", "20", "30"];
}

impl Listed for FruitCount {
    const ALL: &[Self] = &[Self(1), Self(3), Self(5)];
    const LABELS: &[&str] = &["1", "3", "5"];
}

impl Listed for Level {
    const ALL: &[Self] = &Self::ALL;
    const LABELS: &[&str] = &["Easy", "Normal", "Expert"];
}

impl Listed for PadSetting {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const LABELS: &[&str] = &["Auto", "Always", "Never"];
}

impl Listed for bool {
    const ALL: &[Self] = &[false, true];
    const LABELS: &[&str] = &["Off", "On"];
}
