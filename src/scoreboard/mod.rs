//! The public view of a campaign, and its renderers.

mod settings;

pub use settings::{Settings, SuccessShown};
