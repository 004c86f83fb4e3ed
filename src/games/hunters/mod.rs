//! Zombie Hunters, the dice game.

mod settings;

pub use settings::{DicePerHunter, LastShot, Rules, Settings, Stride};
