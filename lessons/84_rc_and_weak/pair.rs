//! A hero and a boar that point at each other.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::ledger::{Ledger, Tracked};

pub struct Hero {
    pub mount: Rc<Tracked<Boar>>,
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

/// Makes a pair. If the link back is `strong`, each keeps the other alive.
pub fn saddle_up(strong: bool, ledger: &Rc<Ledger>) -> Rc<Tracked<Hero>> {
    let rider = RefCell::new(None);
    let mount = Rc::new(Tracked::new(Boar { rider }, ledger));
    let hero = Rc::new(Tracked::new(Hero { mount }, ledger));
    let link = if strong {
        Link::Strong(Rc::clone(&hero))
    } else {
        Link::Weak(Rc::downgrade(&hero))
    };
    *hero.mount.rider.borrow_mut() = Some(link);
    hero
}
