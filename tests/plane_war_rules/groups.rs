//! A group moves its members, and drops those that have gone.

use shared::Context;

use crate::foe::Foe;
use crate::group::Group;
use crate::kind;
use crate::support::assert_near;

#[test]
fn a_group_drops_foes_once_they_are_wholly_below_the_screen() {
    let small = &kind::load_all().unwrap()[..1];
    let mut foes = Group::new();
    foes.members
        .push(Foe::random(small, &mut Context::new(1, 60).rng));
    foes.step(2.85);
    assert_near(foes.members[0].body.top(), 542.0, 0.01);
    foes.step(0.05);
    assert!(foes.members.is_empty());
}
