//! Where an edit lands in a child that has changed too.

use crate::chain::{Chain, RULES, assert_has, carried, path};

/// Replaces `old` with `new` in a lesson, and expects just that in its `child`.
#[track_caller]
fn arrives(child: &str, old: &str, new: &str) -> String {
    let chain = Chain::of(&[RULES, child]);
    chain.edit(1, old, new);
    let said = chain.carry(1);
    assert_eq!(chain.rules(2), child.replace(old, new));
    said
}

#[test]
fn an_edit_arrives_between_changed_neighbours() {
    let child = RULES.replace("0.5", "0.7").replace("min(", "max(");
    arrives(&child, "place + SPEED", "place - SPEED");
}

#[test]
fn an_edit_arrives_in_a_line_that_changed_elsewhere() {
    arrives(
        &RULES.replace("+ push", "+ push * 3.0"),
        "place +",
        "place -",
    );
    arrives(&RULES.replace("100.0", "LIMIT"), "moved.min", "moved.max");
}

#[test]
fn an_edit_arrives_in_a_changed_line_below_new_ones_with_the_same_signs() {
    let draw = |lines: &str| format!("fn draw(canvas: &mut Canvas) {{\n{lines}}}\n");
    let child = draw(
        "    let moon = self.center + Vec2::from_angle(self.angle) * ORBIT;\n    \
         canvas.fill_circle(moon, 20.0, Color::BLUE);\n    canvas.help(\"New\");\n",
    );
    let chain = Chain::of(&[&draw("    canvas.help(\"Old\");\n"), &child]);
    chain.edit(1, "help", "hint");
    chain.carry(1);
    assert_eq!(chain.rules(2), child.replace("help", "hint"));
}

#[test]
fn an_edit_arrives_in_a_line_that_was_wrapped() {
    let long = "moved\n        .min(100.0)\n        .max(the_least_that_anyone_may_have_at_all)\n        \
                .max(the_least_that_anyone_has_ever_had);";
    arrives(&RULES.replace("moved.min(100.0);", long), "100.0", "90.0");
}

#[test]
fn a_new_line_beside_the_childs_own_is_pointed_out() {
    let child = RULES.replace("    kept.round", "    log(kept);\n    kept.round");
    let said = arrives(&child, "(100.0);\n", "(100.0);\n    check(kept);\n");
    assert_has(&said, "`step` has statements from both sides");
}

#[test]
fn an_edit_reaches_only_its_own_of_two_equal_lines() {
    let both = |first: &str, second: &str, own: &str| {
        format!(
            "fn left(x: u8) {{\n    {own}(x);\n    go({first});\n    after_{own}(x);\n}}\n\n\
             fn right(x: u8) {{\n    {own}(x, 2);\n    go({second});\n    after_{own}(x, 2);\n}}\n"
        )
    };
    let chain = Chain::of(&[&both("1", "1", "old"), &both("1", "1", "new")]);
    chain.write(&path(1, "rules.rs"), &both("1", "5", "old"));
    chain.carry(1);
    assert_eq!(chain.rules(2), both("1", "5", "new"));
}

#[test]
fn an_edit_follows_its_code_to_another_file_and_depth() {
    let chain = Chain::of(&[RULES, "const SPEED: f32 = 2.0;\n"]);
    let body: String = RULES
        .lines()
        .skip(2)
        .map(|it| format!("    {it}\n"))
        .collect();
    let moved = format!("impl Walker {{\n{body}}}\n");
    chain.write(&path(2, "walker.rs"), &moved);
    chain.settle();
    chain.edit(1, "0.5", "0.25");
    chain.carry(1);
    assert_eq!(
        chain.read(&path(2, "walker.rs")),
        moved.replace("0.5", "0.25")
    );
    assert_eq!(chain.rules(2), "const SPEED: f32 = 2.0;\n");
}

#[test]
fn an_edit_of_dropped_code_is_reported_and_the_rest_arrives() {
    let child = RULES.replace(
        "const SPEED: f32 = 2.0;",
        "const SIZE: f32 = 2.0;\nstruct Big;",
    );
    let chain = Chain::of(&[RULES, &child]);
    chain.edit(1, "2.0", "3.0");
    chain.edit(1, "round", "floor");
    let said = chain.carry(1);
    assert_has(
        &said,
        "did not arrive, as its code is gone: rules.rs: const SPEED",
    );
    assert_eq!(chain.rules(2), child.replace("round", "floor"));
}

#[test]
fn files_are_added_renamed_and_deleted() {
    let child = RULES.replace("0.5", "0.7");
    let chain = Chain::of(&[RULES, &child]);
    for lesson in [1, 2] {
        chain.write(&path(lesson, "spare.rs"), "struct Spare;\n");
    }
    chain.settle();
    chain.remove(&path(1, "spare.rs"));
    chain.remove(&path(1, "rules.rs"));
    chain.write(&path(1, "laws.rs"), &RULES.replace("round", "floor"));
    chain.write(&path(1, "art/sky.rs"), "fn paint() {}\n");
    chain.replace(&path(1, "main.rs"), "mod rules", "mod laws");
    chain.carry(1);
    assert_eq!(
        chain.read(&path(2, "laws.rs")),
        child.replace("round", "floor")
    );
    assert_eq!(chain.read(&path(2, "art/sky.rs")), "fn paint() {}\n");
    assert_has(&chain.read(&path(2, "main.rs")), "mod laws;");
    assert!(!chain.has(&path(2, "rules.rs")) && !chain.has(&path(2, "spare.rs")));
}

#[test]
fn a_deleted_file_that_the_child_added_to_is_a_conflict() {
    let chain = Chain::of(&[RULES, &format!("{RULES}\nstruct Own;\n")]);
    chain.remove(&path(1, "rules.rs"));
    chain.expect(1, "carry 1");
    assert_has(&chain.rules(2), "struct Own;");
    chain.remove(&path(2, "rules.rs"));
    chain.carry(1);
}

#[test]
fn results_are_formatted_and_broken_code_is_not_carried() {
    let chain = Chain::of(&[RULES, RULES]);
    chain.edit(1, "kept.round()", "kept . floor(");
    assert_has(&chain.expect(1, "carry 1"), "lessons/01_game/rules.rs:");
    assert_eq!(chain.rules(2), RULES);
    chain.edit(1, "floor(", "floor( )");
    chain.carry(1);
    assert_eq!(chain.rules(1), RULES.replace("round", "floor"));
    assert_eq!(chain.rules(2), chain.rules(1));
}

#[test]
fn a_split_function_with_a_line_of_the_childs_is_pointed_out() {
    let parent = "fn draw() {\n    meadow();\n    boars();\n    dust();\n}\n";
    let split =
        "fn draw() {\n    meadow();\n    herd();\n}\n\nfn herd() {\n    boars();\n    dust();\n}\n";
    let (_, said) = carried(
        parent,
        &parent.replace("dust();", "dust();\n    hero();"),
        split,
    );
    assert_has(&said, "`herd` has statements from both sides");
}

#[test]
fn a_block_beside_the_childs_own_is_pointed_out_though_a_plain_merge_takes_it() {
    let update = |blocks: &[&str]| {
        let block = |it| format!("    if {it}() {{\n        after_{it}();\n    }}\n");
        format!(
            "fn update() {{\n{}}}\n",
            blocks.iter().map(block).collect::<String>()
        )
    };
    let [parent, child] = [update(&["up", "down"]), update(&["up", "down", "drag"])];
    let (_, said) = carried(&parent, &child, &update(&["up", "click", "down"]));
    assert_has(&said, "`update` has statements from both sides");
    let (_, said) = carried(&parent, &child, &update(&["left", "down"]));
    assert!(!said.contains("both sides"), "{said}");
}

#[test]
fn a_new_constant_goes_only_as_far_as_its_use() {
    let child = RULES.replace("    let push = wind * 0.5;\n", "");
    let new = RULES.replace("0.5", "DRAG").replace("100.0", "LIMIT");
    let constants = "const LIMIT: f32 = 100.0;\n/// Of the air.\nconst DRAG: f32 = HALF;\n\
                     const HALF: f32 = 0.5;\n";
    let (now, _) = carried(RULES, &child, &format!("{constants}{new}"));
    let child = child.replace("100.0", "LIMIT");
    assert_eq!(now, format!("const LIMIT: f32 = 100.0;\n{child}"));
}

#[test]
fn deleting_a_constant_spares_another_of_its_type() {
    let with = |name: &str| format!("const {name}: Vec2 = vec2(9.0, 9.0);\n{RULES}");
    assert_eq!(carried(&with("BOAR"), &with("HERO"), RULES).0, with("HERO"));
}

#[test]
fn a_deleted_file_is_not_found_again_by_one_line() {
    let style = |name| {
        format!(
            "const {name}: TextStyle = TextStyle::new(56.0, Color::CREAM)\n    \
         .outlined_with_the_widest_of_all_pens(Color::INK)\n    .centered_on_the_whole_of_the_screen();\n"
        )
    };
    let card = format!("const SIZE: Vec2 = vec2(2.0, 4.0);\n{}", style("TITLE"));
    let child = format!("use shared::{{Vec2, vec2}};\n\n{}", style("LABEL"));
    let chain = Chain::of(&[RULES, &child]);
    chain.write(&path(1, "card.rs"), &card);
    chain.settle();
    chain.replace(
        &path(1, "card.rs"),
        "4.0);\n",
        "4.0);\nconst EDGE: f32 = 1.0;\n",
    );
    assert_has(&chain.carry(1), "its code is gone: card.rs: const EDGE");
    chain.replace(&path(1, "card.rs"), "INK", "RED");
    assert_has(&chain.carry(1), "its code is gone: card.rs: .outlined");
    assert_eq!(chain.rules(2), child);
}

#[test]
fn an_edit_of_words_that_the_child_struck_out_is_no_conflict() {
    let child = RULES
        .replace("    let push = wind * 0.5;\n", "")
        .replace(" + push", "");
    let (now, said) = carried(RULES, &child, &RULES.replace("push", "shove"));
    assert_eq!(now, child);
    assert_has(&said, "its code is gone");
}

#[test]
fn a_new_function_among_replaced_ones_is_no_conflict() {
    let pair = "fn draw_pair(canvas: &mut Canvas) {\n    arrows();\n}\n";
    let parent = format!("fn start() {{\n    link();\n}}\n\n{pair}");
    let child = "fn draw_health(canvas: &mut Canvas, hp: u8) {\n    pips(hp);\n}\n";
    let new = parent.replace(pair, &format!("fn stop() {{\n    unlink();\n}}\n\n{pair}"));
    let (now, said) = carried(&parent, child, &new);
    assert_eq!(now, child);
    assert_has(&said, "its code is gone");
}

#[test]
fn an_edit_that_wraps_its_line_arrives_in_a_line_that_was_split() {
    let call =
        "    canvas.draw_image(&art.plant_in_a_pot, camera.to_screen(body.rect().position));\n";
    let split = "    let corner = camera.to_screen(body.rect().position);\n    \
                 canvas.draw_image(sprite.frame(facing), corner);\n";
    let [parent, child] = [call, split].map(|body| format!("pub fn draw() {{\n{body}}}\n"));
    let chain = Chain::of(&[&parent, &child]);
    chain.edit(1, "position", "position.round()");
    chain.carry(1);
    assert_eq!(
        chain.rules(2),
        child.replace("position", "position.round()")
    );
}

#[test]
fn an_edit_follows_an_expression_into_another_function() {
    let update = "pub fn update() {\n    steer();\n    blink();\n}\n";
    let parent =
        format!("{update}\npub fn has_fallen() -> bool {{\n    body.rect().top() > SCREEN.y\n}}\n");
    let child = update.replace(
        "    blink",
        "    if body.rect().top() > SCREEN.y {\n        die();\n    }\n    blink",
    );
    let chain = Chain::of(&[&parent, &child]);
    chain.edit(1, "> SCREEN", ">= SCREEN");
    chain.carry(1);
    assert_eq!(chain.rules(2), child.replace("> SCREEN", ">= SCREEN"));
}
