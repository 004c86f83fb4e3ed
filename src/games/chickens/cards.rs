//! The day cards, alone and in heaps.

use std::{fmt, ops};

use crate::text;

pub const HAND_SIZE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    HayBale,
    Scarecrow,
    Shotgun,
    Ammo,
    BoobyTrap,
    Shield,
    Flamethrower,
    Fuel,
    Wolr,
}

impl Card {
    pub const ALL: [Self; 9] = [
        Self::HayBale,
        Self::Scarecrow,
        Self::Shotgun,
        Self::Ammo,
        Self::BoobyTrap,
        Self::Shield,
        Self::Flamethrower,
        Self::Fuel,
        Self::Wolr,
    ];

    /// The card's name in deck files and saved games, which must never change.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|card| card.key() == key)
    }

    pub fn plural(self) -> &'static str {
        self.names().2
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::HayBale => ("hay_bale", "Hay Bale", "Hay Bales"),
            Self::Scarecrow => ("scarecrow", "Scarecrow", "Scarecrows"),
            Self::Shotgun => ("shotgun", "Shotgun", "Shotguns"),
            Self::Ammo => ("ammo", "Ammo", "Ammo"),
            Self::BoobyTrap => ("booby_trap", "Booby Trap", "Booby Traps"),
            Self::Shield => ("shield", "Shield", "Shields"),
            Self::Flamethrower => ("flamethrower", "Flamethrower", "Flamethrowers"),
            Self::Fuel => ("fuel", "Fuel", "Fuel"),
            Self::Wolr => ("wolr", "W.O.L.R.", "W.O.L.R.s"),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.names().1)
    }
}

/// How many there are of each card. A deck has at most 255 day cards, so no count overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards([u8; Card::ALL.len()]);

impl Cards {
    #[must_use]
    pub fn with(mut self, card: Card, more: u8) -> Self {
        self.0[card as usize] += more;
        self
    }

    #[must_use]
    pub fn without(mut self, card: Card) -> Self {
        self.0[card as usize] -= 1;
        self
    }

    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Each card that is here, once, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Card, u8)> {
        Card::ALL.into_iter().zip(self.0).filter(|(_, count)| *count > 0)
    }

    pub fn each(self) -> impl Iterator<Item = Card> {
        self.kinds().flat_map(|(card, count)| std::iter::repeat_n(card, count.into()))
    }
}

impl ops::Index<Card> for Cards {
    type Output = u8;

    fn index(&self, card: Card) -> &u8 {
        &self.0[card as usize]
    }
}

impl ops::Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }
}

impl ops::Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] - other.0[kind]))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |heap, card| heap.with(card, 1))
    }
}

/// "Shotgun and 2 Ammo".
impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.total() == 0 {
            return out.write_str("nothing");
        }
        let named = |(card, count): (Card, u8)| match count {
            1 => card.to_string(),
            _ => format!("{count} {}", card.plural()),
        };
        out.write_str(&text::list(self.kinds().map(named), "and"))
    }
}

/// Up to five cards: a player's hand, or those that lie face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    slots: [Card; HAND_SIZE],
    held: u8,
}

impl Hand {
    pub(super) const EMPTY: Self = Self { slots: [Card::HayBale; HAND_SIZE], held: 0 };

    pub fn cards(&self) -> Cards {
        self.iter().copied().collect()
    }

    pub(super) fn add(&mut self, card: Card) {
        self.slots[usize::from(self.held)] = card;
        self.held += 1;
    }

    pub(super) fn remove(&mut self, card: Card) {
        if let Some(slot) = self.iter().position(|held| *held == card) {
            self.held -= 1;
            self.slots[slot] = self.slots[usize::from(self.held)];
        }
    }

    pub(super) fn take_all(&mut self) -> Self {
        std::mem::replace(self, Self::EMPTY)
    }
}

impl ops::Deref for Hand {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.slots[..self.held.into()]
    }
}
