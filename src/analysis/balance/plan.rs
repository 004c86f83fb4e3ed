//! The ways of playing a season that are compared.

use super::{model::Model, solver::Solution};
use crate::games::survival::{Mission, Orders, Purchases, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Optimal,
    /// The same mission every round, with the best purchases for that.
    Only(Mission),
    /// A rescue every round, with a radio while the guild can afford one.
    Rescue,
    /// Any mission, and no purchases.
    Random,
}

impl Plan {
    pub const ALL: [Self; 6] = [
        Self::Optimal,
        Self::Only(Mission::Rescue),
        Self::Only(Mission::Hunt),
        Self::Only(Mission::Supply),
        Self::Rescue,
        Self::Random,
    ];

    /// The name in JSON.
    pub fn key(self) -> String {
        match self {
            Self::Optimal => "optimal".to_owned(),
            Self::Only(mission) => format!("only_{}", mission.key()),
            Self::Rescue => "rescue".to_owned(),
            Self::Random => "random".to_owned(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Optimal => "Best play".to_owned(),
            Self::Only(mission) => format!("Always {}, buying well", mission.key()),
            Self::Rescue => "Always rescue, with radios".to_owned(),
            Self::Random => "Any mission, buying nothing".to_owned(),
        }
    }

    /// Whether this plan is free to give the orders of `other`.
    pub(super) fn includes(self, other: Self) -> bool {
        matches!((self, other), (Self::Optimal, _) | (Self::Only(Mission::Rescue), Self::Rescue))
    }

    pub(super) fn policy(self, model: &Model) -> Policy {
        match self {
            Self::Optimal => Policy::Solved(Solution::find(model, &Mission::ALL)),
            Self::Only(mission) => Policy::Solved(Solution::find(model, &[mission])),
            Self::Rescue => Policy::Rescue,
            Self::Random => Policy::Random,
        }
    }
}

/// A [`Plan`], worked out for one model.
pub enum Policy {
    Solved(Solution),
    Rescue,
    Random,
}

impl Policy {
    /// The orders that it may give, all legal and equally likely.
    pub fn options(&self, model: &Model, round: u32, stats: Stats) -> Vec<Orders> {
        match self {
            Self::Solved(solution) => vec![solution.orders(model, round, stats)],
            Self::Rescue => {
                let radio = model.rules.radio_cost <= stats.supplies;
                let purchases = Purchases { radio, ..Purchases::default() };
                vec![Orders { purchases, mission: Mission::Rescue }]
            }
            Self::Random => {
                Mission::ALL.map(|mission| Orders { purchases: Purchases::default(), mission }).to_vec()
            }
        }
    }
}
