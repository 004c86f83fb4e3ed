//! Full-screen views.

pub mod present;

pub fn restore_terminal() {}
