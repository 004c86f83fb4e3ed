//! Choosing the answers that count from a Form's response table.

use super::orders_file::OrdersTable;
use crate::{
    campaign::{Folder, State},
    error::Result,
    table::Row,
};

/// Each team's latest answer since the attack, or nothing when the table is not a Form's.
pub fn latest_answers<'a>(
    _: &OrdersTable<'a>,
    _: &State,
    _: &Folder,
    _: &mut Vec<String>,
) -> Result<Option<Vec<Row<'a>>>> {
    Ok(None)
}
