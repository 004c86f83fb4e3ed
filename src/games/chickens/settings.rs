use serde::Deserialize;

/// The `[chickens]` settings, which `templates/settings/chickens.toml` explains.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub prize_supplies: u16,
    pub prize_victory_points: u16,
    /// A path from the campaign's folder, or empty for the built-in decks.
    pub deck: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { prize_supplies: 3, prize_victory_points: 0, deck: String::new() }
    }
}
