//! Zombie Chickens, the card game.

mod settings;

pub use settings::Settings;
