//! Full-screen views.

pub mod big;
pub mod present;
pub mod terminal;

pub use self::terminal::{Key, Screen, restore_terminal};
