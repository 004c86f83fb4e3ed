//! The public view of a campaign, and its renderers.

pub mod story;
pub mod terminal;
mod view;

pub use view::{Guild, Scoreboard};
