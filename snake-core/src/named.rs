/// The text is none of the names that a type goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", Listed(self.expected))]
pub struct UnknownName {
    pub(crate) expected: &'static [&'static str],
}

struct Listed(&'static [&'static str]);

impl core::fmt::Display for Listed {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut separator = "";
        self.0
            .iter()
            .try_for_each(|name| write!(f, "{}{name}", core::mem::replace(&mut separator, ", ")))
    }
}

/// Gives each value of a type one name, for `Display`, `FromStr` (in any case) and serde alike.
macro_rules! named {
    ($vis:vis $type:ident { $($name:literal => [$($value:tt)+]),+ $(,)? }) => {
        impl $type {
            /// The name used in files and on command lines.
            $vis const fn name(self) -> &'static str {
                match self { $($($value)+ => $name),+ }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(if text.eq_ignore_ascii_case($name) { return Ok($($value)+); })+
                Err($crate::UnknownName { expected: &[$($name),+] })
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::stored::parse_str(deserializer)
            }
        }
    };
}

pub(crate) use named;
