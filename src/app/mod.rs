//! The operations that cross modules. A person, a pipe and the projector all run these.

pub mod class_games;
pub mod form_orders;
pub mod import;
pub mod publish;
pub mod sheets;
pub mod tables;
