//! Signing in to Google, and the Sheets client. This is the only network code, and it blocks its caller.

mod account;
mod address;
mod client;
mod consent;
mod fault;
mod keyring;
mod network;
mod reading;
mod settings;

pub use account::Account;
pub use address::{Address, is_url};
pub use client::Sheets;
pub use consent::Consent;
pub use keyring::Keyring;
pub use reading::read_tab;
pub use settings::Settings;

/// Reaches spreadsheets and nothing else in Drive. The narrower `drive.file` cannot open a Form's responses.
const SCOPE: &str = "https://www.googleapis.com/auth/spreadsheets";
