use serde::Deserialize;

/// The `[hunters]` settings, which `templates/settings/hunters.toml` explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub prize_supplies: u16,
    pub prize_victory_points: u16,
    pub stride: Stride,
    pub dice_per_hunter: DicePerHunter,
    pub last_shot: LastShot,
}

impl Default for Settings {
    fn default() -> Self {
        let Rules { stride, dice_per_hunter, last_shot } = Rules::default();
        Self { prize_supplies: 3, prize_victory_points: 0, stride, dice_per_hunter, last_shot }
    }
}

impl Settings {
    pub fn rules(self) -> Rules {
        Rules { stride: self.stride, dice_per_hunter: self.dice_per_hunter, last_shot: self.last_shot }
    }
}

/// One reading of the points that the paper game leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub stride: Stride,
    pub dice_per_hunter: DicePerHunter,
    pub last_shot: LastShot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stride {
    #[default]
    Ring,
    HalfRing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "i64")]
pub enum DicePerHunter {
    One = 1,
    #[default]
    Two = 2,
}

impl TryFrom<i64> for DicePerHunter {
    type Error = &'static str;

    fn try_from(dice: i64) -> Result<Self, Self::Error> {
        match dice {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err("a hunter fires 1 or 2 dice"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LastShot {
    /// One for each zombie that arrives.
    #[default]
    Each,
    /// One in a turn, however many arrive.
    One,
}
