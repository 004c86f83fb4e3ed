//! Rows to mission success.
//!
//! A [`Gradebook`] is one table, as one of the `formats` understands it. An [`Import`] matches the rows of
//! several to the [`Roster`] and surveys their assignments, and its `tally` adds up the chosen ones.

mod assignments;
mod average;
mod choice;
mod class;
mod columns;
mod decimal;
mod enrolment;
mod fingerprint;
mod formats;
mod gradebook;
mod import;
mod marks;
mod matching;
mod person;
mod problems;
mod roster;
mod scrutiny;
mod section;
mod settings;
mod shortcut;
mod tally;
mod vocabulary;

#[cfg(test)]
mod tests;

use self::gradebook::Gradebook;
pub use self::{
    assignments::Used,
    choice::Objection,
    class::{Class, Teams},
    decimal::Decimal,
    enrolment::RowCounts,
    gradebook::Score,
    import::Import,
    person::Person,
    problems::{Audience, some_of},
    roster::{Changes, Roster, Student},
    settings::{Method, Settings},
    tally::{Taken, Tally, TeamTally},
};
