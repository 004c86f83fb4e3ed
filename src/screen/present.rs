//! The weekly round on the projector.
