//! What every command is handed.

use std::path::PathBuf;

use super::Ui;

pub struct Context {
    pub ui: Ui,
    /// The `-C` folder.
    pub folder: Option<PathBuf>,
    pub no_publish: bool,
}
