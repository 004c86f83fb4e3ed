//! Every number of the game.

use serde::{Deserialize, Serialize};

use super::Stats;

/// The `[rules]` settings. `templates/campaign.toml` explains each, and the defaults are `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub start_victory_points: u32,
    pub start_population: u32,
    pub start_barricade: u32,
    pub start_supplies: u32,
    pub start_zombies: u32,
    pub max_barricade: u32,
    pub max_zombies: u32,
    pub points_per_person: u32,
    pub final_tally: bool,
    pub die_sides: u32,
    pub hit_on: u32,
    pub barricade_damage: u32,
    pub bite: u32,
    pub spawn_dice: u32,
    pub repair_cost: u32,
    pub repair_amount: u32,
    pub ammo_cost: u32,
    pub ammo_multiplier: u32,
    pub radio_cost: u32,
    pub radio_multiplier: u32,
    pub nuke_cost: u32,
    pub nuke_deaths: u32,
    pub rescue_people: u32,
    pub hunt_zombies: u32,
    pub supply_run_supplies: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            start_victory_points: 0,
            start_population: 100,
            start_barricade: 10,
            start_supplies: 10,
            start_zombies: 0,
            max_barricade: 10,
            max_zombies: 20,
            points_per_person: 1,
            final_tally: false,
            die_sides: 6,
            hit_on: 4,
            barricade_damage: 1,
            bite: 1,
            spawn_dice: 2,
            repair_cost: 1,
            repair_amount: 1,
            ammo_cost: 5,
            ammo_multiplier: 2,
            radio_cost: 5,
            radio_multiplier: 2,
            nuke_cost: 5,
            nuke_deaths: 10,
            rescue_people: 20,
            hunt_zombies: 10,
            supply_run_supplies: 10,
        }
    }
}

impl Rules {
    pub fn starting_stats(&self) -> Stats {
        Stats {
            victory_points: self.start_victory_points,
            population: self.start_population,
            barricade: self.start_barricade,
            supplies: self.start_supplies,
            zombies: self.start_zombies,
        }
    }

    /// Each impossible setting, with what it must be instead.
    pub fn faults(&self) -> Vec<(&'static str, String)> {
        const LARGE: u32 = 10_000;
        let fixed = |most: u32| (most, most.to_string());
        let setting = |name: &str, most: u32| (most, format!("{name} ({most})"));
        let ranges = [
            ("start_victory_points", self.start_victory_points, 0, fixed(LARGE)),
            ("start_population", self.start_population, 0, fixed(LARGE)),
            ("start_barricade", self.start_barricade, 0, setting("max_barricade", self.max_barricade)),
            ("start_supplies", self.start_supplies, 0, fixed(LARGE)),
            ("start_zombies", self.start_zombies, 0, setting("max_zombies", self.max_zombies)),
            ("max_barricade", self.max_barricade, 0, fixed(1000)),
            ("max_zombies", self.max_zombies, 0, fixed(1000)),
            ("points_per_person", self.points_per_person, 1, fixed(100)),
            ("die_sides", self.die_sides, 2, fixed(100)),
            ("hit_on", self.hit_on, 1, setting("die_sides", self.die_sides)),
            ("barricade_damage", self.barricade_damage, 1, fixed(1000)),
            ("bite", self.bite, 0, fixed(LARGE)),
            ("spawn_dice", self.spawn_dice, 0, fixed(20)),
            ("repair_cost", self.repair_cost, 0, fixed(LARGE)),
            ("repair_amount", self.repair_amount, 1, fixed(1000)),
            ("ammo_cost", self.ammo_cost, 0, fixed(LARGE)),
            ("ammo_multiplier", self.ammo_multiplier, 1, fixed(100)),
            ("radio_cost", self.radio_cost, 0, fixed(LARGE)),
            ("radio_multiplier", self.radio_multiplier, 1, fixed(100)),
            ("nuke_cost", self.nuke_cost, 0, fixed(LARGE)),
            ("nuke_deaths", self.nuke_deaths, 0, fixed(LARGE)),
            ("rescue_people", self.rescue_people, 0, fixed(LARGE)),
            ("hunt_zombies", self.hunt_zombies, 0, fixed(LARGE)),
            ("supply_run_supplies", self.supply_run_supplies, 0, fixed(LARGE)),
        ];
        ranges
            .into_iter()
            .filter(|(_, value, least, (most, _))| value < least || value > most)
            .map(|(name, _, least, (_, most))| (name, format!("must be from {least} to {most}")))
            .collect()
    }
}

/// A built-in set of rules: a `[rules]` table of what differs from the defaults.
pub struct Preset {
    pub name: &'static str,
    pub toml: &'static str,
}

pub const PRESETS: [Preset; 2] = [
    Preset { name: "classic", toml: "[rules]" },
    Preset { name: "balanced", toml: include_str!("../../../templates/rules/balanced.toml") },
];
