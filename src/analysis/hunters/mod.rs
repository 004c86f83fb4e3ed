//! Bots for Zombie Hunters, and how often they win.

#[cfg(test)]
mod tests;

use super::simulation::Simulation;
use crate::games::{
    dice::Dice,
    hunters::{Action, Game, Hunter, Outcome, Rules, Step, Throw, Zombie},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Fires at the innermost zombie.
    Nearest,
    Random,
    Smart,
}

impl Bot {
    pub fn choose(self, game: &Game, dice: &mut Dice) -> Action {
        choose_by(game, |hunter| match self {
            Self::Nearest => game.targets(hunter).min_by_key(|zombie| zombie.urgency()),
            Self::Random => {
                game.targets(hunter).nth(dice.below(game.targets(hunter).count() as u32) as usize)
            }
            Self::Smart => best_target(&APPEAL, game, hunter),
        })
    }
}

/// How many of the simulation's games the hunters win.
pub fn wins(simulation: Simulation, rules: Rules, bot: Bot, progress: impl Fn(u64) + Sync) -> u64 {
    simulation.run(progress, |dice, wins: &mut u64| {
        *wins += u64::from(play(rules, dice, |game, dice| bot.choose(game, dice)) == Outcome::Cleared);
    })
}

fn play(rules: Rules, dice: &mut Dice, choose: impl Fn(&Game, &mut Dice) -> Action) -> Outcome {
    let mut game = Game::new(rules);
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        game.apply(choose(&game, dice), dice).expect("bots make legal moves");
    }
}

fn choose_by(game: &Game, aim: impl FnOnce(Hunter) -> Option<Zombie>) -> Action {
    match game.step() {
        Step::Fire { hunter, .. } => {
            Action::Fire(aim(hunter).expect("a game with no zombie is over").id, Throw::Generated)
        }
        Step::ZombiesMove => Action::MoveZombies,
        _ => Action::Roll(Throw::Generated),
    }
}

/// What makes a target appealing: a row for each ring from 4 out to 12. The columns are for
/// 0. the ring itself,
/// 1. a zombie that is marked already,
/// 2. one that a hit would push into the other half,
/// 3. the same, for each zombie by which this half outnumbers that one,
/// 4. the same, when South is still to fire, and
/// 5. each spoke by which it is further to the right of its half.
type Appeal = [[f32; 6]; 5];

const APPEAL: Appeal = [
    [4.0, -2.0, 0.0, 0.0, 0.0, 0.0],
    [3.0, -1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, -2.0, 0.0, 0.0, 0.0, 0.0],
    [0.5, -2.0, 0.0, 0.0, 0.0, 0.0],
    [0.0, -2.0, 0.0, 0.0, 0.0, 0.0],
];

fn best_target(appeal: &Appeal, game: &Game, hunter: Hunter) -> Option<Zombie> {
    let surplus = 2.0 * game.zombies_facing(hunter) as f32 - game.zombies().count() as f32;
    let score = |zombie: Zombie| {
        let crosses = f32::from(zombie.spoke.to_the_right().hunter() != zombie.spoke.hunter());
        let from_the_left = f32::from(zombie.spoke.to_the_right() as u8 % 4);
        let is_north = f32::from(hunter == Hunter::North);
        let facts =
            [1.0, zombie.is_marked.into(), crosses, crosses * surplus, crosses * is_north, from_the_left];
        let row = &appeal[usize::from(zombie.ring.div_ceil(2)) - 2];
        row.iter().zip(facts).map(|(weight, fact)| weight * fact).sum::<f32>()
    };
    let scored = game.targets(hunter).map(|zombie| (score(zombie), zombie));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, zombie)| zombie)
}
