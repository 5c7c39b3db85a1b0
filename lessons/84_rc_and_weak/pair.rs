//! A hero and a boar that point at each other.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::counter::{Counter, Tracked};

pub struct Hero {
    pub boar: Rc<Tracked<Boar>>,
}

pub struct Boar {
    /// Filled in later, since the boar is made before its rider.
    pub rider: RefCell<Option<Link>>,
}

pub enum Link {
    Strong(Rc<Tracked<Hero>>),
    Weak(Weak<Tracked<Hero>>),
}

impl Link {
    pub fn follow(&self) -> Option<Rc<Tracked<Hero>>> {
        match self {
            Self::Strong(hero) => Some(Rc::clone(hero)),
            Self::Weak(hero) => hero.upgrade(),
        }
    }
}

pub enum Strength {
    Strong,
    Weak,
}

/// Makes a pair. If the link back is strong, each keeps the other alive.
pub fn make_pair(strength: Strength, counter: &Rc<Counter>) -> Rc<Tracked<Hero>> {
    let rider = RefCell::new(None);
    let boar = Rc::new(Tracked::new(Boar { rider }, counter));
    let hero = Rc::new(Tracked::new(Hero { boar }, counter));
    let link = match strength {
        Strength::Strong => Link::Strong(Rc::clone(&hero)),
        Strength::Weak => Link::Weak(Rc::downgrade(&hero)),
    };
    *hero.boar.rider.borrow_mut() = Some(link);
    hero
}
