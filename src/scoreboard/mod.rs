//! The public view of a campaign, and its renderers.

pub mod grid;
mod look;
mod news;
pub mod page;
mod rules_card;
pub mod story;
pub mod terminal;
mod view;
mod wording;

pub use view::{Guild, Scoreboard};
