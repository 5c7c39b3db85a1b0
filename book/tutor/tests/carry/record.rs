//! How `lint` and `carry` know what has not been carried.

use std::fs;

use crate::chain::{Chain, RULES, assert_has, path};

/// The lessons that `lint` wants carried. It always fails here, for they have no chapters.
fn uncarried(chain: &Chain) -> Vec<String> {
    let said = chain.expect(1, "lint");
    let lines = said.lines();
    let found = lines.filter_map(|it| it.split_once(" has a change that was not carried"));
    found.map(|(name, _)| name.trim().to_owned()).collect()
}

#[test]
fn a_committed_fix_is_caught_and_can_still_be_carried_in_a_new_clone() {
    let chain = Chain::of(&[RULES, RULES]);
    chain.edit(1, "0.5", "0.6");
    chain.commit();
    fs::remove_dir_all(chain.root().join(".git/carry")).unwrap();
    assert_eq!(uncarried(&chain), ["01_game"]);
    chain.carry(1);
    assert_eq!(chain.rules(2), chain.rules(1));
    assert!(uncarried(&chain).is_empty());
}

#[test]
fn a_new_lesson_a_new_header_and_windows_line_ends_raise_no_alarm() {
    let chain = Chain::of(&[RULES, RULES]);
    chain.add(3, Some(2), &RULES.replace("0.5", "0.6"));
    chain.replace(&path(1, "main.rs"), "A game", "My game");
    chain.edit(2, "\n", "\r\n");
    chain.replace("book/carried/02_game.txt", "\n", "\r\n");
    assert!(uncarried(&chain).is_empty());
    assert_has(
        &chain.expect(1, "lint 3"),
        "`cargo lesson carry 3` records it",
    );
}

#[test]
fn a_change_for_one_lesson_stays_there() {
    let chain = Chain::of(&[RULES, RULES]);
    chain.edit(1, "0.5", "0.6");
    chain.expect(0, "carry 1 --only-here");
    assert!(uncarried(&chain).is_empty());
    chain.edit(1, "round", "floor");
    chain.carry(1);
    assert_eq!(chain.rules(2), RULES.replace("round", "floor"));
}

#[test]
fn without_git_lint_works_and_carry_says_why_it_cannot() {
    let chain = Chain::of(&[RULES, RULES]);
    fs::rename(chain.root().join(".git"), chain.root().join(".was_git")).unwrap();
    chain.edit(1, "0.5", "0.6");
    assert_eq!(uncarried(&chain), ["01_game"]);
    assert_has(&chain.expect(2, "carry 1"), "`carry` needs git");
    assert_eq!(chain.rules(2), RULES);
}

#[test]
fn a_change_to_a_gaps_function_is_named() {
    let chain = Chain::of(&[RULES, RULES]);
    let gap =
        "[[gap]]\nfile = \"rules.rs\"\nitem = \"step\"\ntask = \"Move.\"\nhints = [\"Add.\"]\n";
    chain.write("book/gaps/02_game/gaps.toml", gap);
    chain.write(
        &path(1, "rules.rs"),
        &format!("{RULES}\npub fn rest() {{}}\n"),
    );
    assert!(!chain.carry(1).contains("gaps"));
    chain.write(&path(1, "rules.rs"), &chain.rules(1).replace("0.5", "0.25"));
    assert_has(&chain.carry(1), "book/gaps/02_game/gaps.toml: `step`");
}
