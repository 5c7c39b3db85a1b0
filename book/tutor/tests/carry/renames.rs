//! Which uses of a name follow its rename into the child's own code.

use crate::chain::{Chain, RULES, assert_has, carried};

#[test]
fn a_rename_reaches_new_code_but_not_its_strings() {
    let own = "\n/// Twice `SPEED`.\nfn show() {\n    say(\"SPEED\", \"{SPEED}\", SPEED);\n}\n";
    let chain = Chain::of(&[RULES, &format!("{RULES}{own}")]);
    chain.edit(1, "SPEED", "PACE");
    assert_has(&chain.carry(1), "`SPEED` is now `PACE`");
    let own = own
        .replace("SPEED", "PACE")
        .replace("\"PACE\"", "\"SPEED\"");
    assert_eq!(chain.rules(2), chain.rules(1) + &own);
}

#[test]
fn a_rename_spares_the_childs_own_use_of_the_name() {
    let own = "\nstruct Dance {\n    step: u8,\n}\n";
    let chain = Chain::of(&[RULES, &format!("{RULES}{own}")]);
    chain.edit(1, "step", "advance");
    assert_has(&chain.carry(1), "rules.rs still has the name `step`");
    assert_eq!(chain.rules(2), chain.rules(1) + own);
}

#[test]
fn a_renamed_field_is_not_a_method_of_the_same_name() {
    let parent = "struct Rock {\n    size: u8,\n}\n";
    let own = "\nfn area(image: Image) {\n    image.size();\n}\n";
    let chain = Chain::of(&[parent, &format!("{parent}{own}")]);
    chain.edit(1, "size", "radius");
    chain.carry(1);
    assert_eq!(chain.rules(2), chain.rules(1) + own);
}

#[test]
fn a_renamed_method_is_not_another_types_method() {
    let parent =
        "impl World {\n    fn all(&self) {}\n}\n\nfn a(world: World) {\n    world.all();\n}\n";
    let child = format!(
        "{parent}\nfn b(world: World) {{\n    world.all();\n    tiles.iter().all(is_clear);\n}}\n"
    );
    let rename = |text: &str| {
        text.replace("fn all", "fn each")
            .replace("world.all", "world.each")
    };
    let chain = Chain::of(&[
        parent,
        &child,
        &format!("{child}\nfn c() {{\n    world.all();\n}}\n"),
    ]);
    chain.write("lessons/01_game/rules.rs", &rename(parent));
    let said = chain.carry(1);
    assert_eq!(chain.rules(2), rename(&child));
    assert!(!chain.rules(3).contains("world.all"));
    assert_has(
        &said,
        "still has the name `all`: tiles.iter().all(is_clear);",
    );
}

#[test]
fn a_name_of_another_kind_or_type_is_no_rename() {
    let own = "\nfn own(kind: Kind) {\n    show(rock::BIG, kind.strength);\n}\n";
    let old = "const BIG: f32 = 16.0;\n\nstruct Kind {\n    strength: f32,\n}\n\nfn a() {\n    show(BIG);\n}\n";
    let new = "enum Size {\n    Big,\n}\n\nstruct Kind {\n    shake: Shake,\n}\n\nfn a() {\n    show(Big);\n}\n";
    let (now, said) = carried(old, &format!("{old}{own}"), new);
    assert_eq!(now, format!("{new}{own}"));
    assert!(!said.contains("is now"), "{said}");
    assert_has(&said, "still has the name `BIG`");
    assert_has(&said, "still has the name `strength`");
}

#[test]
fn a_renamed_field_whose_name_another_type_keeps_is_pointed_out() {
    let old = "struct Model {\n    reload: f32,\n}\n\nstruct Tank {\n    reload: Timer,\n}\n";
    let own = "\nconst HEAVY: Model = Model { reload: 1.4 };\n";
    let new = old.replace("reload: f32", "reload_time: f32");
    let (_, said) = carried(old, &format!("{old}{own}"), &new);
    assert_has(&said, "still has the name `reload`: const HEAVY");
}

#[test]
fn a_renamed_trait_method_reaches_the_childs_impl() {
    let old =
        "trait Unit {\n    fn obey(&self);\n}\n\nimpl Unit for Tank {\n    fn obey(&self) {}\n}\n";
    let child = format!("{old}\nimpl Unit for Shell {{\n    fn obey(&self) {{}}\n}}\n");
    let (now, _) = carried(old, &child, &old.replace("obey", "steer"));
    assert_eq!(now, child.replace("obey", "steer"));
}

#[test]
fn a_renamed_function_is_followed_after_its_own_type_alone() {
    let old = "impl Rock {\n    fn adrift() {}\n}\n";
    let child = format!("{old}\nfn own() {{\n    Rock::adrift();\n    Boat::adrift();\n}}\n");
    let (now, _) = carried(old, &child, &old.replace("adrift", "drifting"));
    assert_eq!(now, child.replacen("adrift", "drifting", 2));
}
