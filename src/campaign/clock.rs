//! The time that the journal records.

use jiff::Timestamp;

/// Now, to the second. Tests fix it with `HORDE_NOW`.
pub fn now() -> Timestamp {
    let fixed = std::env::var("HORDE_NOW").ok().and_then(|time| time.parse().ok());
    fixed.unwrap_or_else(|| Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default())
}
