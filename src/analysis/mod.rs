//! Solvers, bots and simulations, all driving the engines in `games`.

pub mod balance;
pub mod chickens;
pub mod hunters;
pub mod simulation;
