//! How a set of survival rules will play: the best season one guild can expect, and what simpler plans make.
//! `docs/balance.md` gives the method.

mod findings;
mod model;
mod plan;
mod seasons;
mod solver;
mod study;
#[cfg(test)]
mod tests;

pub use self::{
    findings::percentage,
    plan::Plan,
    study::{Level, Question, Study},
};
