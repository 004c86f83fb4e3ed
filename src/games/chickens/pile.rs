//! A deck with its discards.

use crate::games::dice::Dice;

/// The deck is shuffled lazily, by picking each card at random as it is drawn. That is as fair as a
/// shuffle, costs nothing for cards that stay in the deck, and leaves no order for anyone to peek at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pile<T> {
    /// The deck, then the discards.
    cards: Vec<T>,
    in_deck: usize,
}

impl<T: Copy> Pile<T> {
    pub fn new(cards: &[T]) -> Self {
        Self { cards: cards.to_vec(), in_deck: cards.len() }
    }

    #[inline]
    pub fn draw(&mut self, dice: &mut Dice) -> Option<T> {
        if self.in_deck == 0 {
            self.in_deck = self.cards.len();
        }
        let last = self.in_deck.checked_sub(1)?;
        self.cards.swap(dice.below(self.in_deck as u32) as usize, last);
        self.in_deck = last;
        Some(self.cards.swap_remove(last))
    }

    pub fn discard(&mut self, cards: impl IntoIterator<Item = T>) {
        cards.into_iter().for_each(|card| self.cards.push(card));
    }

    /// The deck and the discards together.
    pub fn cards(&self) -> &[T] {
        &self.cards
    }
}
