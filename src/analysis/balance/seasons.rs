//! Whole seasons played through the real engine, with dice and with the floor at population 0.

use super::{model::Model, plan::Policy};
use crate::games::{
    dice::Seed,
    survival::{Attack, Thrown, award},
};

/// The same question always gets the same answer.
const SEED: u64 = 0;

/// The averages of many seasons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Of the final VP.
    pub mean: f64,
    /// The standard deviation of the final VP.
    pub spread: f64,
    /// The standard error of `mean`.
    pub error: f64,
    /// The share of seasons in which the population fell to 0.
    pub wiped_out: f64,
}

pub struct Seasons {
    /// Season after season, the VP at the end of each round.
    scores: Vec<u32>,
    rounds: usize,
    wiped_out: u32,
}

impl Seasons {
    /// Each success has dice of its own, so that guilds at different grades can be raced.
    pub fn play(model: &Model, policy: &Policy, games: u32) -> Self {
        let Model { rules, rounds, success, .. } = model;
        let [mut attack_dice, mut spawn_dice, mut whim] = ["attack", "spawn", "whim"]
            .map(|purpose| Seed::from_number(SEED).dice(purpose, &[success.hundredths().into()]));
        let mut seasons = Self { scores: Vec::new(), rounds: *rounds as usize, wiped_out: 0 };
        for _ in 0..games {
            let (mut stats, mut was_wiped_out) = (rules.starting_stats(), false);
            for round in 0..*rounds {
                let thrown = Thrown::new(rules, stats.zombies, &mut attack_dice, &mut spawn_dice);
                let attacked = Attack::play(rules, stats, thrown.roll(rules)).after;
                let options = policy.options(model, round, attacked);
                let orders = options[whim.below(options.len() as u32) as usize];
                let resolved =
                    orders.resolve(rules, attacked, *success).expect("a policy gives legal orders");
                was_wiped_out |= i64::from(attacked.population) + resolved.shopping.population == 0;
                let is_tallied = rules.final_tally && round + 1 == *rounds;
                stats = if is_tallied { award(rules, resolved.after) } else { resolved.after };
                seasons.scores.push(stats.victory_points);
            }
            seasons.wiped_out += u32::from(was_wiped_out);
        }
        seasons
    }

    fn count(&self) -> usize {
        self.scores.len() / self.rounds
    }

    fn score(&self, season: usize, round: usize) -> u32 {
        self.scores[season * self.rounds + round]
    }

    pub fn sample(&self) -> Sample {
        let games = self.count() as f64;
        let totals = || (0..self.count()).map(|season| f64::from(self.score(season, self.rounds - 1)));
        let mean = totals().sum::<f64>() / games;
        let spread = (totals().map(|total| (total - mean).powi(2)).sum::<f64>() / games).sqrt();
        Sample { mean, spread, error: spread / games.sqrt(), wiped_out: f64::from(self.wiped_out) / games }
    }
}

/// How guilds fare against each other. They never meet, so a race is their seasons laid side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// Each guild's share of the wins. A shared win is split.
    pub wins: Vec<f64>,
    /// By round, the share of seasons in which the winners are in front from then to the end.
    pub settled: Vec<f64>,
}

impl Race {
    /// `guilds` must not be empty, and must have played the same seasons.
    pub fn between(guilds: &[&Seasons]) -> Self {
        let (games, rounds) = (guilds[0].count(), guilds[0].rounds);
        let (mut wins, mut settled) = (vec![0.0; guilds.len()], vec![0; rounds]);
        for season in 0..games {
            let leaders = |round| {
                let top = guilds.iter().map(|guild| guild.score(season, round)).max();
                (0..guilds.len()).filter(move |&guild| Some(guilds[guild].score(season, round)) == top)
            };
            let winners: Vec<_> = leaders(rounds - 1).collect();
            winners.iter().for_each(|&winner| wins[winner] += 1.0 / winners.len() as f64);
            let decided = (0..rounds).rev().take_while(|&round| leaders(round).eq(winners.iter().copied()));
            decided.for_each(|round| settled[round] += 1);
        }
        Self {
            wins: wins.into_iter().map(|wins| wins / games as f64).collect(),
            settled: settled.into_iter().map(|seasons| f64::from(seasons) / games as f64).collect(),
        }
    }

    /// The first round, from 1, by which at least half of the seasons are settled.
    pub fn usually_settled_in(&self) -> usize {
        1 + self.settled.iter().take_while(|&&share| share < 0.5).count()
    }
}
