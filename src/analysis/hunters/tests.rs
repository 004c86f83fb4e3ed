use super::*;
use crate::{
    analysis::simulation::tuning,
    games::{
        dice::Seed,
        hunters::{DicePerHunter, LastShot, Stride},
    },
};

const GAMES: u64 = 4000;

fn percent_won(rules: Rules, bot: Bot) -> f64 {
    let simulation = Simulation { games: GAMES, seed: Seed::from_number(1), threads: None };
    100.0 * wins(simulation, rules, bot, |_| ()) as f64 / GAMES as f64
}

#[test]
fn each_reading_of_the_rules_gives_its_known_odds() {
    let usual = Rules::default();
    let one_die = Rules { dice_per_hunter: DicePerHunter::One, ..usual };
    for (rules, bot, known) in [
        (usual, Bot::Nearest, 52.5),
        (one_die, Bot::Nearest, 9.1),
        (Rules { stride: Stride::HalfRing, ..usual }, Bot::Nearest, 98.6),
        (Rules { stride: Stride::HalfRing, ..one_die }, Bot::Nearest, 33.0),
        (Rules { last_shot: LastShot::One, ..usual }, Bot::Nearest, 38.2),
        (usual, Bot::Random, 35.6),
    ] {
        let three_sigma = 3.0 * f64::sqrt(known * (100.0 - known) / GAMES as f64);
        let won = percent_won(rules, bot);
        assert!((won - known).abs() < three_sigma, "{rules:?} {bot:?}: {won}");
    }
}

#[test]
fn the_smart_bot_does_clearly_better_than_nearest() {
    let won = percent_won(Rules::default(), Bot::Smart);
    assert!(won >= 55.0, "{won}");
}

#[test]
#[ignore = "a search of some minutes, which prints a new APPEAL"]
fn tune() {
    let wins = |weights: &[f32], dice: &mut Dice, games: u32| {
        let appeal: Appeal = weights.as_chunks().0.try_into().unwrap();
        let choose = |game: &Game, _: &mut Dice| choose_by(game, |hunter| best_target(&appeal, game, hunter));
        (0..games).filter(|_| play(Rules::default(), dice, choose) == Outcome::Cleared).count() as f32
            / games as f32
    };
    let nudges = [[0.4, 0.4, 0.3, 0.1, 0.3, 0.08, 0.08]; 5];
    let tuned = tuning::tune(APPEAL.as_flattened(), nudges.as_flattened(), 150, |weights, dice| {
        wins(weights, dice, 200)
    });
    tuned.chunks(7).for_each(|row| println!("{row:.2?},"));
    assert!(wins(&tuned, &mut Seed::from_number(0).dice("unseen", &[]), 500_000) >= 0.57);
}
