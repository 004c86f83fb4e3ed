//! Dynamic programming over a [`Model`]: backwards for the best orders, forwards for what a policy makes.

use super::model::{Grid, Model, Move};
use crate::games::survival::{Item, Mission, Orders, Stats};

/// Values closer than this share of their size are a tie, so that rounding cannot choose the orders.
const TIE: f64 = 1e-11;

/// The best orders at every position, as places in the model's menu.
pub struct Solution(Vec<Grid<u16>>);

impl Solution {
    /// The best play among orders that go on one of `missions`, which must not be empty.
    pub fn find(model: &Model, missions: &[Mission]) -> Self {
        let mut choices = Vec::new();
        // The VP still to be won or lost, from the start of the round after the one in hand.
        let mut later = model.grid(model.rounds, 0.0);
        for round in (0..model.rounds).rev() {
            let (deciding, chosen) = best_orders(model, round, missions, &later);
            let spawning = average(model, round, &deciding, |gate| model.arrivals(gate));
            later = average(model, round, &spawning, |gate| model.attacks(gate));
            choices.push(chosen);
        }
        choices.reverse();
        Self(choices)
    }

    pub fn orders(&self, model: &Model, round: u32, stats: Stats) -> Orders {
        let chosen = &self.0[round as usize];
        model.menu[usize::from(chosen.row(model.gate(stats))[chosen.column(stats.supplies as usize)])]
    }
}

fn best_orders(model: &Model, round: u32, missions: &[Mission], later: &Grid<f64>) -> (Grid<f64>, Grid<u16>) {
    let (mut values, mut chosen) = (model.grid(round, f64::MIN), model.grid(round, 0));
    let worth = model.worth_of_a_person(round);
    for (place, &orders) in (0..).zip(&model.menu).filter(|(_, orders)| missions.contains(&orders.mission)) {
        let cost = orders.purchases.cost(&model.rules) as usize;
        if cost >= values.columns {
            continue;
        }
        for gate in 0..model.gates() {
            let Some(step) = model.carry_out(gate, orders) else { continue };
            let (best, choice, next) = (values.row_mut(gate), chosen.row_mut(gate), later.row(step.gate));
            for supplies in cost..best.len() {
                let left = later.column(supplies.saturating_add_signed(step.supplies));
                let value = step.people * worth + next[left];
                if value > best[supplies] && value - best[supplies] > TIE * (1.0 + value.abs()) {
                    (best[supplies], choice[supplies]) = (value, place);
                }
            }
        }
    }
    (values, chosen)
}

/// The value of each position before a throw of dice, given its values `after`.
fn average<Outcomes: Iterator<Item = (f64, Move)>>(
    model: &Model,
    round: u32,
    after: &Grid<f64>,
    outcomes: impl Fn(usize) -> Outcomes,
) -> Grid<f64> {
    let (mut before, worth) = (model.grid(round, 0.0), model.worth_of_a_person(round));
    for gate in 0..model.gates() {
        for (chance, step) in outcomes(gate) {
            for (value, next) in before.row_mut(gate).iter_mut().zip(after.row(step.gate)) {
                *value += chance * (step.people * worth + next);
            }
        }
    }
    before
}

/// What a policy comes to on average, without the floor at population 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expectation {
    pub victory_points: f64,
    missions: [f64; Mission::ALL.len()],
    items: [f64; Item::ALL.len()],
}

impl Expectation {
    /// Carries the chance of every position through the season. `policy` gives one or more legal orders for
    /// a round and a position, all equally likely.
    pub fn of(model: &Model, policy: impl Fn(u32, Stats) -> Vec<Orders>) -> Self {
        let mut total = Self { victory_points: model.undisturbed_total(), ..Self::default() };
        let (start, mut chances) = (model.rules.starting_stats(), model.grid(0, 0.0));
        let column = chances.column(start.supplies as usize);
        chances.row_mut(model.gate(start))[column] = 1.0;
        for round in 0..model.rounds {
            let attacked = total.throw(model, round, &chances, |gate| model.attacks(gate));
            let deciding = total.throw(model, round, &attacked, |gate| model.arrivals(gate));
            chances = total.decide(model, round, &deciding, &policy);
        }
        total
    }

    /// The share of rounds spent on this mission.
    pub fn mission(&self, mission: Mission) -> f64 {
        self.missions[mission as usize]
    }

    /// The share of rounds in which at least one of this item is bought.
    pub fn item(&self, item: Item) -> f64 {
        self.items[item as usize]
    }

    fn throw<Outcomes: Iterator<Item = (f64, Move)>>(
        &mut self,
        model: &Model,
        round: u32,
        before: &Grid<f64>,
        outcomes: impl Fn(usize) -> Outcomes,
    ) -> Grid<f64> {
        let mut after = model.grid(round, 0.0);
        for gate in 0..model.gates() {
            let here: f64 = before.row(gate).iter().sum();
            if here == 0.0 {
                continue;
            }
            for (chance, step) in outcomes(gate) {
                self.victory_points += here * chance * step.people * model.worth_of_a_person(round);
                for (there, came) in after.row_mut(step.gate).iter_mut().zip(before.row(gate)) {
                    *there += chance * came;
                }
            }
        }
        after
    }

    fn decide(
        &mut self,
        model: &Model,
        round: u32,
        before: &Grid<f64>,
        policy: impl Fn(u32, Stats) -> Vec<Orders>,
    ) -> Grid<f64> {
        let mut after = model.grid(round + 1, 0.0);
        for gate in 0..model.gates() {
            for (supplies, here) in before.row(gate).iter().enumerate().filter(|(_, here)| **here > 0.0) {
                let options = policy(round, Stats { supplies: supplies as u32, ..model.guild_at(gate) });
                let chance = here / options.len() as f64;
                for orders in options {
                    let step = model.carry_out(gate, orders).expect("a policy gives legal orders");
                    let column = after.column(supplies.saturating_add_signed(step.supplies));
                    after.row_mut(step.gate)[column] += chance;
                    self.victory_points += chance * step.people * model.worth_of_a_person(round);
                    self.count(orders, chance / f64::from(model.rounds));
                }
            }
        }
        after
    }

    fn count(&mut self, orders: Orders, share: f64) {
        self.missions[orders.mission as usize] += share;
        orders.purchases.items().for_each(|(item, _)| self.items[item as usize] += share);
    }
}
