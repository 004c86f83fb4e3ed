//! The `[scoreboard]` settings.

use serde::Deserialize;

use crate::percent::Percent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Whether guilds are sorted by VP and given places.
    pub ranking: bool,
    pub success: SuccessShown,
}

impl Default for Settings {
    fn default() -> Self {
        Self { ranking: true, success: SuccessShown::Rounded }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SuccessShown {
    Rounded,
    Exact,
    Hidden,
}

impl SuccessShown {
    /// The figure that students may see.
    pub fn apply(self, success: Percent) -> Option<Percent> {
        match self {
            Self::Rounded => Some(success.to_nearest_five()),
            Self::Exact => Some(success),
            Self::Hidden => None,
        }
    }
}
