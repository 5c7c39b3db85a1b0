//! Which lessons and solutions an edit reaches, and going on after a conflict.

use crate::chain::{Chain, RULES, assert_has, path};

#[test]
fn an_edit_reaches_descendants_alone_and_is_not_staged() {
    let chain = Chain::of(&[RULES, RULES, RULES]);
    chain.add(4, Some(1), RULES);
    chain.settle();
    chain.edit(2, "0.5", "0.6");
    chain.replace(&path(2, "main.rs"), "A game", "My game");
    chain.edit(4, "100.0", "50.0");
    assert_has(&chain.carry(2), "01_game has code that you changed");
    assert_eq!(chain.rules(3), chain.rules(2));
    let changed = " M book/carried/02_game.txt\n M book/carried/03_game.txt\n \
                   M lessons/02_game/main.rs\n M lessons/02_game/rules.rs\n \
                   M lessons/03_game/rules.rs\n M lessons/04_game/rules.rs\n";
    assert_eq!(chain.git("status --porcelain"), changed);
    assert_eq!(chain.rules(4), RULES.replace("100.0", "50.0"));
}

#[test]
fn carries_follow_one_another_and_keep_later_edits() {
    let chain = Chain::of(&[RULES, RULES, RULES]);
    chain.edit(1, "0.5", "0.6");
    chain.carry(1);
    chain.edit(2, "+ push", "- push");
    chain.edit(1, "0.6", "0.7");
    chain.carry(1);
    chain.edit(2, "round", "floor");
    chain.carry(2);
    assert_eq!(chain.rules(1), RULES.replace("0.5", "0.7"));
    let all = chain
        .rules(1)
        .replace("+ push", "- push")
        .replace("round", "floor");
    assert_eq!([chain.rules(2), chain.rules(3)], [all.clone(), all]);

    let before = chain.git("diff");
    assert_has(&chain.carry(1), "nothing to carry");
    assert_eq!(chain.git("diff"), before);
}

#[test]
fn a_file_taken_whole_stays_the_same_and_its_renames_follow() {
    let chain = Chain::of(&[RULES, RULES]);
    chain.add(3, None, RULES);
    chain.add(4, Some(3), RULES);
    for lesson in [3, 4] {
        chain.replace(&path(lesson, "main.rs"), "{}", "{\n    rules::step();\n}");
    }
    chain.settle();
    chain.edit(2, "step", "advance");
    chain.edit(2, "0.5", "0.6");
    chain.carry(2);
    for lesson in [3, 4] {
        assert_eq!(chain.rules(lesson), chain.rules(2));
        assert_has(&chain.read(&path(lesson, "main.rs")), "rules::advance();");
    }
}

#[test]
fn a_conflict_stops_until_it_is_mended() {
    let child = RULES.replace("0.5", "0.7");
    let chain = Chain::of(&[RULES, &child, &child]);
    chain.edit(1, "0.5", "0.6");
    for _ in 0..2 {
        assert_has(&chain.expect(1, "carry 1"), "lessons/02_game/rules.rs:4");
        assert_has(
            &chain.rules(2),
            "<<<<<<< 02_game\n    let push = wind * 0.7;",
        );
        assert_eq!(chain.rules(3), child);
    }
    chain.write(&path(2, "rules.rs"), &RULES.replace("0.5", "0.8"));
    chain.carry(1);
    assert_eq!(chain.rules(3), RULES.replace("0.5", "0.8"));
}

#[test]
fn solutions_are_carried_the_lessons_own_too() {
    let chain = Chain::of(&[RULES, RULES]);
    let solved = RULES.replace("+ push", "+ push + SPEED");
    chain.solve(1, &solved);
    chain.solve(2, &solved);
    chain.edit(1, "0.5", "0.6");
    chain.edit(1, "SPEED", "PACE");
    assert_has(&chain.carry(1), "cargo lesson prove 1 2");
    let solved = solved.replace("0.5", "0.6").replace("SPEED", "PACE");
    assert_eq!([chain.solved(1), chain.solved(2)], [solved.clone(), solved]);
}

#[test]
fn a_solution_that_was_saved_again_is_left_alone() {
    let chain = Chain::of(&[RULES]);
    chain.edit(1, "0.5", "0.6");
    let patch = chain.solve(1, &RULES.replace("0.5", "9.0"));
    let saved = chain.read(&patch);
    chain.carry(1);
    assert_eq!(chain.read(&patch), saved);
}

#[test]
fn a_conflict_in_a_solution_is_mended_as_rust() {
    let chain = Chain::of(&[RULES, RULES, RULES]);
    chain.solve(2, &RULES.replace("0.5", "0.7"));
    chain.edit(1, "0.5", "0.6");
    let laid_out = "target/carry/02_game_solution/rules.rs";
    for _ in 0..2 {
        assert_has(&chain.expect(1, "carry 1"), laid_out);
        assert_has(
            &chain.read(laid_out),
            "\n=======\n    let push = wind * 0.6;",
        );
    }
    chain.write(laid_out, &RULES.replace("0.5", "0.8"));
    chain.carry(1);
    assert_eq!(chain.solved(2), RULES.replace("0.5", "0.8"));
    assert_eq!(chain.rules(3), chain.rules(1));
    assert!(!chain.has(laid_out));
}

#[test]
fn windows_line_ends_are_kept() {
    let windows = |text: &str| text.replace('\n', "\r\n");
    let chain = Chain::of(&[&windows(RULES), &windows(RULES)]);
    let patch = chain.solve(2, &windows(&RULES.replace("round", "ceil")));
    chain.write(&patch, &windows(&chain.read(&patch).replace('\r', "")));
    chain.edit(1, "100.0", "90.0");
    chain.carry(1);
    assert_eq!(chain.rules(2), windows(&RULES.replace("100.0", "90.0")));
    let patch = chain.read(&patch);
    assert_has(&patch, "90.0");
    assert_eq!(patch, windows(&patch.replace('\r', "")));
}

#[test]
fn listings_that_changed_or_broke_are_named() {
    let chain = Chain::of(&[RULES]);
    chain.replace(&path(1, "main.rs"), "{}", "{\n    shared::run();\n}");
    chain.settle();
    let chapter = "{{#listing main.rs}}\n{{#listing rules.rs step}}\n{{#listing rules.rs SPEED}}\n";
    chain.write("book/src/01_game.md", chapter);
    chain.edit(1, "SPEED", "PACE");
    let said = chain.carry(1);
    assert_has(&said, "01_game.md shows changed code at line 2\n");
    assert_has(
        &said,
        "01_game.md:3: {{#listing rules.rs SPEED}}: the file has no",
    );
    assert_has(&said, "--test golden -- 01_game");
}

#[test]
fn a_renamed_file_and_type_are_followed_when_the_imports_change_order() {
    let user = |imports: &str, module: &str, kind: &str| {
        format!(
            "{imports}\nfn show(rules: {kind}) {{\n    {module}::draw(rules, shared::rules::ALL);\n}}\n"
        )
    };
    let before = user(
        "use crate::menu::Menu;\nuse crate::rules::Rule;\n",
        "rules",
        "Rule",
    );
    let after = user(
        "use crate::laws::Law;\nuse crate::menu::Menu;\n",
        "laws",
        "Law",
    );
    let rules = format!("{RULES}\npub struct Rule;\n");
    let chain = Chain::of(&[&rules]);
    chain.add(2, None, &rules);
    chain.write(&path(1, "menu.rs"), "pub struct Menu;\n");
    chain.write(&path(1, "show.rs"), &before);
    chain.write(&path(2, "own.rs"), &format!("{before}\nstruct Own;\n"));
    chain.settle();
    chain.remove(&path(1, "rules.rs"));
    chain.write(&path(1, "laws.rs"), &rules.replace("Rule", "Law"));
    chain.write(&path(1, "show.rs"), &after);
    chain.replace(&path(1, "main.rs"), "mod rules", "mod laws");
    chain.carry(1);
    assert_eq!(
        chain.read(&path(2, "laws.rs")),
        chain.read(&path(1, "laws.rs"))
    );
    assert_eq!(
        chain.read(&path(2, "own.rs")),
        format!("{after}\nstruct Own;\n")
    );
    assert_has(&chain.read(&path(2, "main.rs")), "mod laws;");
}
