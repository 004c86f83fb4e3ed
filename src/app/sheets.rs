//! Setting up Google Sheets, and reading a table from one.

use crate::{
    error::{Error, Result},
    google::{self, Address, Keyring},
    table::Table,
};

/// Reads the tab that `tab` or the URL names, with any warnings.
pub fn read_table(url: &str, tab: Option<&str>) -> Result<(Table, Vec<String>)> {
    let (sheet, keyring) = (Address::parse(url)?, Keyring::open()?);
    let values = google::read_tab(&keyring, &sheet, tab)?;
    let source = format!("the Sheet's tab \"{}\"", values.title);
    let table = Table::from_rows(&source, &values.rows)?;
    if table.row(0).is_none() {
        return Err(Error::input(format!("{source} is empty"))
            .hint("click the tab that you mean, and copy the address again"));
    }
    let warning = keyring.is_linked(&sheet)?.then(|| {
        format!(
            "{source} is in the spreadsheet that shows the scoreboard. Students who can open it can read \
             every tab, hidden ones too, so move private data to a spreadsheet of its own"
        )
    });
    Ok((table, warning.into_iter().collect()))
}
