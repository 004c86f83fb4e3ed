//! When a game ends, who has won, and what the result is called.

use super::{Game, MOST_SEATS, Mode, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solo player or a cooperative group saw the last dawn.
    Survived,
    /// They fell in this one of the game's nights, counting from 1.
    Fell {
        round: u8,
    },
    Won {
        seats: [bool; MOST_SEATS],
        by: Margin,
    },
    /// The last rivals fell together, and no one farm was the largest.
    ZombiesWin,
}

/// What settled a competitive game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    SoleSurvivor,
    MostLives,
    LargestFarm,
    Tie,
}

impl Outcome {
    pub fn is_won_by(self, seat: usize) -> bool {
        match self {
            Self::Survived => true,
            Self::Won { seats, .. } => seats[seat],
            Self::Fell { .. } | Self::ZombiesWin => false,
        }
    }

    /// Rivals get no rating, and the best one takes a full week.
    pub fn rating(self, setup: Setup) -> Option<&'static str> {
        let (solo, cooperative) = match self {
            Self::Fell { round: ..=3 } => ("Bird Brain", "Chicken Feed"),
            Self::Fell { round: 4 } => ("Easy Pickins", "Chicken Feed"),
            Self::Fell { round: 5 } => ("Better Cluck Next Time", "Early Eggs-it"),
            Self::Fell { round: 6 } => ("Hard to Kill", "Hen-orable Mention"),
            Self::Fell { .. } => ("Survivalist", "Special Forces"),
            Self::Survived if !setup.is_cut_short() => ("Zombie Slayer", "Team Terminator"),
            Self::Survived | Self::Won { .. } | Self::ZombiesWin => return None,
        };
        Some(if setup.mode() == Mode::Solo { solo } else { cooperative })
    }
}

impl Game {
    /// The outcome, if the pass just ended was the game's last.
    pub(super) fn outcome_of_pass(&self) -> Option<Outcome> {
        if self.setup.mode() != Mode::Competitive {
            return self.sides[0].fell_in.map(|round| Outcome::Fell { round });
        }
        match self.sides.iter().filter(|side| side.is_alive()).count() {
            0 => Some(match self.leaders(|side| side.farm.size()) {
                (seats, 1) => Outcome::Won { seats, by: Margin::LargestFarm },
                _ => Outcome::ZombiesWin,
            }),
            1 => Some(Outcome::Won { seats: self.leaders(|side| side.lives).0, by: Margin::SoleSurvivor }),
            _ => None,
        }
    }

    pub(super) fn outcome_of_last_night(&self) -> Outcome {
        if self.setup.mode() != Mode::Competitive {
            return Outcome::Survived;
        }
        match (self.leaders(|side| side.lives), self.leaders(|side| (side.lives, side.farm.size()))) {
            ((seats, 1), _) => Outcome::Won { seats, by: Margin::MostLives },
            (_, (seats, 1)) => Outcome::Won { seats, by: Margin::LargestFarm },
            (_, (seats, _)) => Outcome::Won { seats, by: Margin::Tie },
        }
    }

    /// Which of those who began this pass have the best `score`, and how many they are.
    fn leaders<S: Ord>(&self, score: impl Fn(&Side) -> S) -> ([bool; MOST_SEATS], usize) {
        let scores: [_; MOST_SEATS] =
            std::array::from_fn(|seat| self.sides.get(seat).filter(|side| !side.has_left).map(&score));
        let seats = std::array::from_fn(|seat| scores.iter().all(|other| *other <= scores[seat]));
        (seats, seats.iter().filter(|leads| **leads).count())
    }
}
