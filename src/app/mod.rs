//! The operations that cross modules. A person, a pipe and the projector all run these.

pub mod class_games;
pub mod demo;
pub mod dice_file;
pub mod form_orders;
pub mod import;
pub mod orders_file;
pub mod publish;
pub mod recover;
pub mod regrade;
pub mod round;
pub mod rulings;
pub mod season;
pub mod sheets;
pub mod start;
pub mod tables;
pub mod teams;
pub mod undo;
pub mod verify;

#[cfg(test)]
mod tests;
