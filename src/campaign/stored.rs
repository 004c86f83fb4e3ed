//! How format 1 spells the engine's types. Renaming something in the engine breaks the build here,
//! instead of changing what is saved.

use serde::{Deserialize, Serialize};

use crate::games::survival::{Change, Mission, Purchases, Rules, Stats};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stats", deny_unknown_fields)]
pub struct StatsV1 {
    victory_points: u32,
    population: u32,
    barricade: u32,
    supplies: u32,
    zombies: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Change", deny_unknown_fields)]
pub struct ChangeV1 {
    #[serde(default, skip_serializing_if = "is_default")]
    victory_points: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    population: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    barricade: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    supplies: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    zombies: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Purchases", deny_unknown_fields)]
pub struct PurchasesV1 {
    #[serde(default, skip_serializing_if = "is_default")]
    repair: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    ammo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    radio: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    nuke: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mission")]
pub enum MissionV1 {
    #[serde(rename = "rescue")]
    Rescue,
    #[serde(rename = "hunt")]
    Hunt,
    #[serde(rename = "supply")]
    Supply,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", deny_unknown_fields)]
pub struct RulesV1 {
    start_victory_points: u32,
    start_population: u32,
    start_barricade: u32,
    start_supplies: u32,
    start_zombies: u32,
    max_barricade: u32,
    max_zombies: u32,
    points_per_person: u32,
    final_tally: bool,
    die_sides: u32,
    hit_on: u32,
    barricade_damage: u32,
    bite: u32,
    spawn_dice: u32,
    repair_cost: u32,
    repair_amount: u32,
    ammo_cost: u32,
    ammo_multiplier: u32,
    radio_cost: u32,
    radio_multiplier: u32,
    nuke_cost: u32,
    nuke_deaths: u32,
    rescue_people: u32,
    hunt_zombies: u32,
    supply_run_supplies: u32,
}
