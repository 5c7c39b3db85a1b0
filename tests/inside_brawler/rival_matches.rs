//! The computer opponent is neither too easy nor unbeatable.

use crate::arena::Arena;
use crate::controls::Intent;
use crate::ending::Winner;
use crate::harness::{Match, PAIRINGS};
use crate::kind::Kind::{self, Peashooter, Sunflower};
use crate::player::Player;
use crate::rival::Rival;

const MATCHES: usize = 100;

/// Shares the matches among `pairings`, and returns how many the rival wins.
fn rival_wins(hz: u32, pairings: &[[Kind; 2]], player: impl Fn(&Arena) -> Intent) -> usize {
    let mut game = Match::new([Peashooter; 2], hz);
    let mut wins = 0;
    for &kinds in pairings {
        for seed in 0..(MATCHES / pairings.len()) as u64 {
            game.restart(kinds, seed, hz);
            let mut rival = Rival::new();
            let mut updates = 0;
            while game.arena.winner().is_none() {
                let intents = [
                    player(&game.arena),
                    rival.update(&game.arena, &mut game.ctx),
                ];
                game.update(intents);
                updates += 1;
                assert!(updates < 180 * hz, "a stalemate: {kinds:?}, seed {seed}");
                let fell = game.arena.fighters[Player::Two].body.feet.y > 516.0;
                assert!(!fell, "the rival fell off: {kinds:?}, seed {seed}");
            }
            if game.arena.winner() == Some(Winner::P2) {
                wins += 1;
            }
        }
    }
    wins
}

/// Closes in, follows upwards, and fires all the time. It never dodges.
fn brawler(arena: &Arena) -> Intent {
    let [me, enemy] = &arena.fighters;
    let to_enemy = enemy.body.feet - me.body.feet;
    let chase = to_enemy.x.abs() > 280.0 || to_enemy.x * me.facing.sign() < 0.0;
    Intent {
        run: if chase { to_enemy.x.signum() } else { 0.0 },
        jump: to_enemy.y < -100.0,
        attack: true,
        special: true,
    }
}

#[test]
fn it_always_beats_a_player_who_does_nothing() {
    for hz in [10, 60] {
        assert_eq!(
            rival_wins(hz, &PAIRINGS, |_| Intent::default()),
            100,
            "at {hz} Hz"
        );
    }
}

#[test]
fn it_wins_some_and_loses_some_against_a_player_who_fights() {
    for hz in [30, 60, 144] {
        let wins = rival_wins(hz, &PAIRINGS, brawler);
        println!("At {hz} Hz the rival won {wins} of 100.");
        assert!((25..=75).contains(&wins), "{wins} wins at {hz} Hz");
    }
}

#[test]
fn a_sunflower_who_only_holds_the_attack_key_has_no_easy_win() {
    for steps_down in [false, true] {
        let turret = |arena: &Arena| {
            let on_a_ledge = arena.fighters[Player::One].body.feet.y < 400.0;
            Intent {
                run: if steps_down && on_a_ledge { 1.0 } else { 0.0 },
                jump: false,
                attack: true,
                special: true,
            }
        };
        let wins = rival_wins(60, &[[Sunflower; 2]], turret);
        println!("Against a sunflower who stands still, the rival won {wins} of 100.");
        assert!(wins >= 40, "{wins} wins");
    }
}
