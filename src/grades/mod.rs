//! Rows to mission success: gradebook formats, the roster, matching and exact arithmetic.

mod columns;
mod decimal;
mod formats;
mod matching;
mod person;
mod problems;
mod roster;
mod section;
mod settings;

pub use self::{roster::Roster, settings::Settings};
