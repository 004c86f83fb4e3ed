//! The rules of the three games. Nothing here touches a file, a clock or a terminal.

pub mod chickens;
pub mod dice;
pub mod hunters;
pub mod survival;
