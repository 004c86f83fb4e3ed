//! Stacks of day cards: what may lie together, what each stops, and at what cost.

use std::fmt;

use super::{Card, Cards, Refusal, Trait, Traits};

/// One card, and a number of the only card that may lie on it. Equal stacks are interchangeable, so a
/// move names a stack by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack {
    base: Card,
    load: u8,
}

/// What lies on a card, how many make it work, and how many fit.
struct Loading {
    card: Card,
    needed: u8,
    most: u8,
}

impl Stack {
    pub const fn of(base: Card) -> Self {
        Self { base, load: 0 }
    }

    /// The stack that these cards make, if they may lie together.
    pub fn from_cards(cards: Cards) -> Option<Self> {
        let mut cards = cards.each();
        let first = Self::of(cards.next()?);
        cards.try_fold(first, Self::with)
    }

    pub fn base(self) -> Card {
        self.base
    }

    pub fn size(self) -> usize {
        usize::from(self.load) + 1
    }

    pub fn cards(self) -> Cards {
        Cards::default().with(self.base, 1).with(self.loading().card, self.load)
    }

    fn loading(self) -> Loading {
        match self.base {
            Card::HayBale => Loading { card: Card::HayBale, needed: 2, most: 2 },
            Card::Shotgun | Card::Ammo => Loading { card: Card::Ammo, needed: 1, most: u8::MAX },
            Card::Flamethrower => Loading { card: Card::Fuel, needed: 1, most: 1 },
            alone => Loading { card: alone, needed: 0, most: 0 },
        }
    }

    /// The stack with one more card, if it fits.
    pub fn with(self, card: Card) -> Option<Self> {
        let loading = self.loading();
        let base = match (self.base, card) {
            (Card::Ammo, Card::Shotgun) | (Card::Fuel, Card::Flamethrower) => card,
            _ if card == loading.card && self.load < loading.most => self.base,
            _ => return None,
        };
        Some(Self { base, load: self.load + 1 })
    }

    /// What is left when one of its cards is taken.
    pub fn without(self, card: Card) -> Option<Self> {
        let (load, loaded) = (self.load.checked_sub(1)?, self.loading().card);
        Some(Self { base: if card == loaded { self.base } else { loaded }, load })
    }

    /// Whether it is a defence with all its parts.
    pub fn is_ready(self) -> bool {
        !matches!(self.base, Card::Ammo | Card::Fuel | Card::Shield) && self.load >= self.loading().needed
    }

    /// The traits that get a zombie past it.
    pub fn fails_against(self) -> Traits {
        match self.base {
            Card::HayBale => const { Traits::of(&[Trait::Flying, Trait::Climbing]) },
            Card::Shotgun => const { Traits::of(&[Trait::Invisible, Trait::Bulletproof]) },
            Card::Flamethrower => const { Traits::of(&[Trait::Invisible, Trait::Fireproof]) },
            Card::BoobyTrap => const { Traits::of(&[Trait::Flying]) },
            _ => Traits::default(),
        }
    }

    pub fn stops(self, zombie: Traits) -> Result<(), Refusal> {
        let beaten_by = self.fails_against().shared_with(zombie);
        if !self.is_ready() {
            Err(Refusal::NotReady(self))
        } else if !beaten_by.is_empty() {
            Err(Refusal::FailsAgainst(self, beaten_by))
        } else if self.base == Card::Scarecrow && !zombie.has(Trait::Timid) {
            Err(Refusal::NotTimid)
        } else {
            Ok(())
        }
    }

    /// What is left after stopping a zombie, if no explosion takes it.
    fn after_use(self) -> Option<Self> {
        match self.base {
            Card::Shotgun => self.without(Card::Ammo),
            Card::BoobyTrap | Card::Wolr => None,
            _ => Some(self),
        }
    }

    /// Whether a Shield would save any of it from this zombie.
    pub fn is_worth_a_shield(self, zombie: Traits) -> bool {
        zombie.has(Trait::Exploding) && self.after_use().is_some()
    }

    fn after_stopping(self, zombie: Traits, shield: bool) -> Option<Self> {
        self.after_use().filter(|_| shield || !zombie.has(Trait::Exploding))
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.base, self.load) {
            (Card::HayBale, 2) => write!(out, "Hay Wall"),
            (Card::HayBale, load) => write!(out, "Hay {} of 3", load + 1),
            (Card::Shotgun, 0) => write!(out, "Empty Shotgun"),
            (Card::Shotgun, ammo) => write!(out, "Shotgun + {ammo} Ammo"),
            (Card::Ammo, load) => write!(out, "{} loose Ammo", load + 1),
            (Card::Flamethrower, 0) => write!(out, "Dry Flamethrower"),
            (Card::Flamethrower, _) => write!(out, "Flamethrower + Fuel"),
            (Card::Fuel, _) => write!(out, "Loose Fuel"),
            (alone, _) => write!(out, "{alone}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Farm(Vec<Stack>);

impl Farm {
    pub(super) fn new() -> Self {
        const USUAL_STACKS: usize = 16;
        Self(Vec::with_capacity(USUAL_STACKS))
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|stack| stack.size()).sum()
    }

    pub fn cards(&self) -> Cards {
        self.0.iter().fold(Cards::default(), |heap, stack| heap + stack.cards())
    }

    pub fn has(&self, stack: Stack) -> bool {
        self.0.contains(&stack)
    }

    pub fn copies_of(&self, stack: Stack) -> usize {
        self.0.iter().filter(|other| **other == stack).count()
    }

    /// Each different stack once, in a fixed order, with the number of its copies.
    pub fn groups(&self) -> Vec<(Stack, usize)> {
        let mut stacks = self.0.clone();
        stacks.sort_unstable();
        stacks.chunk_by(|a, b| a == b).map(|copies| (copies[0], copies.len())).collect()
    }

    /// Each different way to stop a zombie: the stack, and whether a Shield is spent on it.
    pub fn each_defence(&self, zombie: Traits, mut offer: impl FnMut(Stack, bool)) {
        for (at, &stack) in self.0.iter().enumerate() {
            if stack.stops(zombie).is_ok() && !self.0[..at].contains(&stack) {
                offer(stack, false);
                if stack.is_worth_a_shield(zombie) && self.has(Stack::of(Card::Shield)) {
                    offer(stack, true);
                }
            }
        }
    }

    /// The cards that a defence would use up.
    pub fn cost(&self, stack: Stack, zombie: Traits, shield: bool) -> Cards {
        if stack.base == Card::Wolr {
            return self.cards();
        }
        let left = stack.after_stopping(zombie, shield).map_or_else(Cards::default, Stack::cards);
        (stack.cards() - left).with(Card::Shield, shield.into())
    }

    /// The stack that a placed card makes. It gets a defence working if it can, and else joins the
    /// tallest stack that it fits, which leaves a spare Shotgun cheap to lose in an explosion.
    pub fn stack_for(&self, card: Card) -> Stack {
        self.usual_place(card).map_or(Stack::of(card), |(_, stack)| stack)
    }

    fn usual_place(&self, card: Card) -> Option<(usize, Stack)> {
        let fits = self.0.iter().enumerate().filter_map(|(at, stack)| Some((at, stack.with(card)?)));
        fits.max_by_key(|&(at, stack)| (stack.is_ready(), !self.0[at].is_ready(), stack.load))
    }

    pub(super) fn place(&mut self, card: Card) -> Stack {
        let Some((at, stack)) = self.usual_place(card) else {
            self.0.push(Stack::of(card));
            return Stack::of(card);
        };
        self.0[at] = stack;
        stack
    }

    /// The same cards, placed afresh in the usual way, weapons first.
    pub(super) fn tidied(&self) -> Self {
        let mut farm = Self::new();
        self.cards().each().for_each(|card| _ = farm.place(card));
        farm
    }

    pub fn is_tidy(&self) -> bool {
        let tidied = self.tidied();
        self.0.iter().all(|stack| self.copies_of(*stack) == tidied.copies_of(*stack))
    }

    pub(super) fn add(&mut self, stack: Stack) {
        self.0.push(stack);
    }

    pub(super) fn replace(&mut self, old: Stack, new: Option<Stack>) {
        match (self.0.iter().position(|stack| *stack == old), new) {
            (Some(at), Some(new)) => self.0[at] = new,
            (Some(at), None) => _ = self.0.swap_remove(at),
            (None, _) => unreachable!("moves are checked before they are made"),
        }
    }

    /// Stops a zombie, and returns the cards that it cost.
    pub(super) fn defend(&mut self, stack: Stack, zombie: Traits, shield: bool) -> Cards {
        if stack.base == Card::Wolr {
            return self.clear();
        }
        let cost = self.cost(stack, zombie, shield);
        self.replace(stack, stack.after_stopping(zombie, shield));
        if shield {
            self.replace(Stack::of(Card::Shield), None);
        }
        cost
    }

    /// Takes away every copy of a card, and says how many there were.
    pub(super) fn remove_all(&mut self, card: Card) -> u8 {
        let mut removed = 0;
        while let Some(&stack) = self.0.iter().find(|stack| stack.cards()[card] > 0) {
            self.replace(stack, stack.without(card));
            removed += 1;
        }
        removed
    }

    pub(super) fn clear(&mut self) -> Cards {
        let cards = self.cards();
        self.0.clear();
        cards
    }
}
