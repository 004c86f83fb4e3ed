//! How a game of Hunters is written in its file. None of this may change within a format.

use serde::{Deserialize, Serialize};

use crate::games::hunters::{Action, DicePerHunter, LastShot, Rules, Stride, Throw, ZombieId};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    #[serde(with = "StoredRules")]
    pub rules: Rules,
    /// People roll dice of their own, and type what they show.
    pub real_dice: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules", deny_unknown_fields)]
struct StoredRules {
    #[serde(with = "StoredStride")]
    stride: Stride,
    #[serde(with = "StoredDice")]
    dice_per_hunter: DicePerHunter,
    #[serde(with = "StoredLastShot")]
    last_shot: LastShot,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stride", rename_all = "snake_case")]
enum StoredStride {
    Ring,
    HalfRing,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "DicePerHunter", rename_all = "snake_case")]
enum StoredDice {
    One,
    Two,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LastShot", rename_all = "snake_case")]
enum StoredLastShot {
    Each,
    One,
}

pub(super) fn write_move(action: Action) -> String {
    let face = |throw| match throw {
        Throw::Generated => String::new(),
        Throw::Real(face) => format!(" {face}"),
    };
    match action {
        Action::Roll(throw) => format!("roll{}", face(throw)),
        Action::Fire(target, throw) => format!("fire {target}{}", face(throw)),
        Action::MoveZombies => "advance".to_owned(),
    }
}

pub(super) fn read_move(words: &[&str]) -> Option<Action> {
    let throw = |face: &[&str]| match face {
        [] => Some(Throw::Generated),
        [face] => face.parse().ok().map(Throw::Real),
        _ => None,
    };
    match words {
        ["roll", face @ ..] => Some(Action::Roll(throw(face)?)),
        ["fire", target, face @ ..] => {
            Some(Action::Fire(ZombieId::all().find(|id| id.to_string() == *target)?, throw(face)?))
        }
        ["advance"] => Some(Action::MoveZombies),
        _ => None,
    }
}
