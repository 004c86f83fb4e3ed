//! Signing in to Google, and the Sheets client.

mod address;
mod settings;

pub use address::{Address, is_url};
pub use settings::Settings;
