//! What a heap of cards is worth to the smart bot.

use crate::games::chickens::{Card, Cards, Deck, Stack, Threat};

/// The things that have a worth: the rows of [`WEIGHTS`], but for the last.
const ASSETS: usize = 15;
/// More copies than this add nothing.
const MOST_COPIES: usize = 12;

/// Each row has three pairs, for [`Purpose`]'s three in order, of the worth on the first day and on
/// the last night. Then comes the share of a copy's worth that the next copy has.
pub(super) type Weights = [[f32; 7]; ASSETS + 1];

#[rustfmt::skip]
pub(super) const WEIGHTS: Weights = [
    [1.50, 1.00, 1.80, 1.00, 1.50, 1.00, 0.50], // Hay Walls
    [0.40, 0.00, 0.40, 0.00, 0.30, 0.00, 1.00], // Hay Bales in no wall
    [0.70, 0.50, 0.70, 0.50, 0.70, 0.40, 0.50], // Scarecrows
    [0.60, 0.20, 0.70, 0.30, 0.50, 0.20, 0.60], // Shotguns
    [0.40, 0.10, 0.40, 0.10, 0.30, 0.00, 0.80], // Ammo
    [0.30, 0.60, 0.30, 0.60, 0.30, 0.50, 0.75], // Ammo that has a Shotgun
    [0.20, 0.40, 0.20, 0.40, 0.20, 0.30, 0.70], // loaded Shotguns
    [0.90, 0.90, 1.00, 1.00, 0.80, 0.70, 0.80], // Booby Traps
    [0.70, 0.60, 0.90, 0.70, 0.80, 0.50, 0.80], // Shields
    [0.40, 0.00, 0.60, 0.10, 0.40, 0.00, 0.50], // Flamethrowers
    [0.40, 0.00, 0.60, 0.10, 0.40, 0.00, 0.50], // Fuel
    [0.80, 1.00, 0.80, 1.00, 0.60, 0.70, 0.70], // Flamethrowers with Fuel
    [0.10, 1.20, 0.50, 1.20, 0.40, 1.00, 0.20], // W.O.L.R.s
    [1.50, 2.00, 0.50, 1.50, 1.00, 1.50, 0.00], // the share of zombies that can be stopped
    [0.20, 0.50, 0.20, 0.50, 0.20, 0.50, 0.00], // the share that can be stopped twice
    [2.00, 2.00, 2.00, 2.00, 2.00, 2.00, 0.00], // a life: with two left, with three, and with more
];

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// Which cards to put on the farm now.
    Placing,
    /// Which cards to have, on the farm and in the hand together.
    Holding,
    /// Which cards to save from the night.
    Keeping,
}

pub(super) struct Appraiser {
    weights: Weights,
    /// For each asset, how many first copies each number of copies is worth.
    copies: [[f32; MOST_COPIES + 1]; ASSETS - 2],
    /// For each set of the five lasting [`defences`], the share of the deck's zombies that it stops.
    cover: [f32; 32],
}

impl Appraiser {
    pub fn new(weights: Weights, deck: &Deck) -> Self {
        let copies = std::array::from_fn(|asset| {
            std::array::from_fn(|copies| (0..copies as i32).map(|copy| weights[asset][6].powi(copy)).sum())
        });
        let stoppers = deck.night_cards().iter().filter_map(|card| match card.threat {
            Threat::Zombie(traits) => Some(set_of(defences().map(|stack| stack.stops(traits).is_ok()))),
            Threat::Event(_) => None,
        });
        let stoppers: Vec<usize> = stoppers.collect();
        let stopped = |owned: usize| stoppers.iter().filter(|needed| *needed & owned != 0).count();
        Self {
            weights,
            copies,
            cover: std::array::from_fn(|owned| stopped(owned) as f32 / stoppers.len() as f32),
        }
    }

    /// A way to price cards, as if they were stacked well. `lateness` runs from 0 to 1 over a game.
    pub fn prices(&self, purpose: Purpose, lateness: f32) -> impl Fn(Cards) -> f32 {
        let prices: [f32; ASSETS] =
            std::array::from_fn(|asset| self.weight(asset, purpose as usize, lateness));
        move |cards| {
            let (hay, guns, ammo) = (cards[Card::HayBale], cards[Card::Shotgun], cards[Card::Ammo]);
            let (scarecrows, traps) = (cards[Card::Scarecrow], cards[Card::BoobyTrap]);
            let (throwers, fuel) = (cards[Card::Flamethrower], cards[Card::Fuel]);
            let (walls, shots, flames) = (hay / 3, if guns > 0 { ammo } else { 0 }, throwers.min(fuel));
            let (loaded, shields, wolrs) = (guns.min(ammo), cards[Card::Shield], cards[Card::Wolr]);
            let counts = [
                walls,
                hay % 3,
                scarecrows,
                guns,
                ammo,
                shots,
                loaded,
                traps,
                shields,
                throwers,
                fuel,
                flames,
                wolrs,
            ];
            let owned = counts.iter().zip(&self.copies).zip(&prices);
            let worth: f32 =
                owned.map(|((count, copies), price)| price * copies[MOST_COPIES.min((*count).into())]).sum();
            let cover =
                |least| self.cover[set_of([walls, scarecrows, shots, traps, flames].map(|n| n >= least))];
            worth + prices[ASSETS - 2] * cover(1) + prices[ASSETS - 1] * cover(2)
        }
    }

    /// What it costs to lose one of `lives`, in the prices of [`Purpose::Keeping`].
    pub fn life(&self, lives: u8, lateness: f32) -> f32 {
        match lives {
            ..=1 => f32::INFINITY,
            _ => self.weight(ASSETS, usize::from(lives.min(4)) - 2, lateness),
        }
    }

    fn weight(&self, row: usize, pair: usize, lateness: f32) -> f32 {
        let (early, late) = (self.weights[row][2 * pair], self.weights[row][2 * pair + 1]);
        early + (late - early) * lateness
    }
}

fn defences() -> [Stack; 5] {
    use Card::{Ammo, BoobyTrap, Flamethrower, Fuel, HayBale, Scarecrow, Shotgun};
    [&[HayBale; 3][..], &[Scarecrow], &[Shotgun, Ammo], &[BoobyTrap], &[Flamethrower, Fuel]]
        .map(|cards| Stack::from_cards(cards.iter().copied().collect()).expect("these cards lie together"))
}

fn set_of(members: [bool; 5]) -> usize {
    members.into_iter().fold(0, |set, is_in| set << 1 | usize::from(is_in))
}
