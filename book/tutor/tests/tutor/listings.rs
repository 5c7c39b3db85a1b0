//! `listing` and `changes`.

use crate::fixture::{Fixture, assert_has};

const SHIP: &str = r#"const TURN: f32 = 5.0;
static NAME: &str = "}";

/// What the player flies.
#[derive(Default)]
struct Ship<T> {
    fuel: T,
}

trait Fly {
    fn fly(&self);
}

impl<T> Ship<T> {
    // Slow on purpose.
    fn steer(&mut self) {
        let a = 1;
        // Each rock in turn.
        for rock in rocks {
            if rock.is("big") {
                split();
            }
        }
        let b = 2;
    }
}

impl Fly for Ship<u8> {
    fn fly(&self) {}
}

impl Fly for Ship<f32> {
    fn fly(&self) { glide() }
}

macro_rules! boom {
    () => {};
}
"#;

fn with_ship() -> Fixture {
    let workbook = Fixture::new();
    workbook.write("lessons/03_bonus/ship.rs", SHIP);
    workbook
}

/// The lines that a directive shows, the changed ones after a `+` or a `-`.
fn shown(workbook: &Fixture, directive: &str) -> Vec<String> {
    let html = workbook.render(&format!("{{{{#{directive}}}}}"));
    let lines = html.split("<span class=\"line").skip(1).map(|line| {
        let (class, rest) = line.split_once("\">").unwrap();
        let sign = class.replace(" added", "+").replace(" removed", "-");
        let (text, _) = rest.split_once("&#10;").unwrap();
        sign + &html_escape::decode_html_entities(text)
    });
    lines.collect()
}

#[test]
fn an_item_keeps_its_comments_and_attributes() {
    let expected = [
        "/// What the player flies.",
        "#[derive(Default)]",
        "struct Ship<T> {",
        "    fuel: T,",
        "}",
    ];
    assert_eq!(shown(&with_ship(), "listing ship.rs Ship"), expected);
}

#[test]
fn each_kind_of_item_is_found_and_dedented() {
    let workbook = with_ship();
    for (item, first_line, length) in [
        ("TURN, NAME", "const TURN: f32 = 5.0;", 2),
        ("Fly", "trait Fly {", 3),
        ("Fly::fly", "fn fly(&self);", 1),
        ("Ship::steer", "// Slow on purpose.", 11),
        ("impl Ship", "impl<T> Ship<T> {", 13),
        ("impl Fly for Ship<f32>", "impl Fly for Ship<f32> {", 3),
        ("<Ship<f32> as Fly>::fly", "fn fly(&self) { glide() }", 1),
        ("boom, TURN", "macro_rules! boom {", 5),
    ] {
        let lines = shown(&workbook, &format!("listing ship.rs {item}"));
        assert_eq!((lines[0].as_str(), lines.len()), (first_line, length));
    }
}

#[test]
fn quotes_pick_part_of_an_item() {
    let workbook = with_ship();
    for (quotes, first_line, length) in [
        (r#"from "for rock""#, "for rock in rocks {", 5),
        (r#"from "// Each""#, "// Each rock in turn.", 6),
        (r#"from "is("big")""#, "if rock.is(\"big\") {", 3),
        (r#"from "let a""#, "let a = 1;", 1),
        (r#"from "let a" to "for rock""#, "let a = 1;", 3),
        (r#"from "let a" through "for rock""#, "let a = 1;", 7),
    ] {
        let lines = shown(&workbook, &format!("listing ship.rs Ship::steer {quotes}"));
        assert_eq!((lines[0].as_str(), lines.len()), (first_line, length));
    }
}

#[test]
fn a_file_outside_the_lesson_is_found_from_the_top() {
    let html = Fixture::new().render("{{#listing tests/replays/02_score/golden.toml}}");
    assert_has(&html, "tests/replays/02_score/<b>golden.toml</b>");
    assert_has(&html, "language-toml");
    assert_has(&html, "# It scores.");
}

#[test]
fn new_lines_are_marked_and_changes_show_the_old_ones_too() {
    let workbook = Fixture::new();
    assert_eq!(
        shown(&workbook, "listing rules.rs score")[1..],
        ["+    2", "}"]
    );
    let changes = shown(&workbook, "changes rules.rs score");
    assert_eq!(changes[1..], ["-    1", "+    2", "}"]);
    assert_eq!(
        shown(&workbook, r#"changes rules.rs from "  2""#),
        ["-1", "+2"]
    );
}

#[test]
fn a_listing_that_is_nearly_all_new_is_not_marked() {
    let workbook = with_ship();
    workbook.write("lessons/02_score/ship.rs", "        let a = 1;\n");
    let lines = shown(&workbook, "listing ship.rs Ship::steer");
    assert!(lines.iter().all(|line| !line.starts_with('+')), "{lines:?}");
}

#[test]
fn changes_to_a_long_file_leave_out_what_is_far_away() {
    let workbook = with_ship();
    let before = SHIP.replace("5.0", "4.0").replace("boom", "bang");
    workbook.write("lessons/02_score/ship.rs", &before);
    let lines = shown(&workbook, "changes ship.rs");
    assert_eq!((lines.len(), lines[5].as_str()), (13, " gap"));
}

#[test]
fn what_cannot_be_shown_fails_the_build() {
    let workbook = with_ship();
    for (directive, complaint) in [
        ("listing boat.rs", "there is no file boat.rs"),
        ("listing ship.rs Ship::sink", "no `Ship::sink`; it has TURN"),
        ("listing ship.rs Ship::fly", "could be any of"),
        ("listing ship.rs", "38 lines long and the limit is 30"),
        (r#"listing ship.rs from "let c""#, "no line has \"let c\""),
        (r#"listing ship.rs from "let ""#, "2 lines have"),
        (
            r#"listing ship.rs from "let b" to "let a""#,
            "no line after",
        ),
        ("changes main.rs main", "the same in the parent"),
        ("changes rules.rs bonus", "no `bonus`"),
        ("changes shared/src/lib.rs", "has no file"),
    ] {
        assert_has(
            &workbook.refusal(&format!("{{{{#{directive}}}}}")),
            complaint,
        );
    }
}
