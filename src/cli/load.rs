//! Loading a table for a command.

use super::Ui;
use crate::{
    app::tables,
    error::{Code, Result},
    table::Table,
};

impl Ui {
    /// Reads a file or a Sheet and shows its warnings. On a terminal it asks which tab, if that is unclear.
    pub fn load_table(&self, location: &str, tab: Option<&str>) -> Result<Table> {
        let table = match (tables::load(location, tab), self.prompt()) {
            (Err(unclear), Some(prompt))
                if unclear.code == Code::NeedsAnswer && !unclear.details.is_empty() =>
            {
                let chosen = prompt.choose(&format!("Which tab of {location}?"), &unclear.details)?;
                tables::load(location, Some(&unclear.details[chosen]))
            }
            (loaded, _) => loaded,
        }?;
        self.warn_all(&table.warnings);
        Ok(table)
    }
}
