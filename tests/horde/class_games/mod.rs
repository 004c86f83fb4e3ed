//! Chickens and Hunters through the line mode.

mod campaign;
mod decks;
mod playing;
mod saving;
mod simulating;

use std::path::PathBuf;

use crate::support::{Class, Ran};

/// Plays a game to its end by always taking the first move.
#[track_caller]
fn play_out(class: &Class, line: &str) -> Ran {
    class.run_with_input(line, &"1\n".repeat(3000)).ok()
}

fn saved_games(class: &Class) -> Vec<PathBuf> {
    let files = std::fs::read_dir(class.home().join("games"));
    files.into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}
