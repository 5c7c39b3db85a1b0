//! Which of the two players something belongs to.

use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Lets us write `pair[player]`, for any array of two with player one's first.
impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::One => &self[0],
            Player::Two => &self[1],
        }
    }
}

/// The same, for changing what is there.
impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::One => &mut self[0],
            Player::Two => &mut self[1],
        }
    }
}
