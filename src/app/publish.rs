//! Writing the scoreboard for students.

use crate::{campaign::Campaign, error::Result};

/// Returns a line for each place written.
pub fn publish(_: &Campaign) -> Result<Vec<String>> {
    Ok(Vec::new())
}

/// Whether what was last published differs from what students should see now.
pub fn is_stale(_: &Campaign) -> bool {
    false
}
