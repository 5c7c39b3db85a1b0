//! The directives other than listings.

use crate::fixture::{Fixture, assert_has, assert_lacks};

#[test]
fn a_chapter_opens_with_its_frame_command_and_parent() {
    let workbook = Fixture::new();
    let html = workbook.render("{{#lesson}}");
    assert_has(
        &html,
        "src=\"frames/03_bonus.png\" alt=\"A frame of the lesson. A game.\"",
    );
    assert_has(&html, "cargo run --example 03_bonus");
    assert_has(&html, "<a href=\"02_score.md\">Keeping score</a>");
    assert_has(&html, ">+2<");
    assert_eq!(
        workbook.read("book/src/frames/03_bonus.png"),
        "a picture of 03_bonus"
    );
}

#[test]
fn a_picture_is_found_from_a_page_in_a_folder() {
    let ran = Fixture::new().preprocess("preprocess", "more/page.md", "{{#picture 02_score}}");
    assert_has(
        &ran.out,
        "<a href=\"../02_score.md\"><img src=\"../frames/02_score.png\"",
    );
}

#[test]
fn text_stays_text() {
    let workbook = Fixture::new();
    workbook.write("notes.txt", "</code><script>\n\n*a* &amp; {{#diff}}\n");
    let html =
        workbook.render("{{#listing notes.txt}}\n{{#picture 03_bonus}}\n{{#lesson \"A\" <b>}}");
    assert_has(&html, "&lt;/code&gt;&lt;script&gt;");
    assert_has(&html, "*a* &amp;amp; {{#diff}}");
    assert_has(&html, "A &lt;bonus&gt;");
    assert_has(&html, "alt=\"&quot;A&quot; &lt;b&gt;\"");
    assert_eq!(html.lines().filter(|line| !line.is_empty()).count(), 3);
}

#[test]
fn the_exercise_comes_with_its_commands_and_folded_hints() {
    let html = Fixture::new().render("{{#exercise}}");
    assert_has(&html, "## Exercise: Tenfold");
    assert_has(&html, "Score 20.");
    assert_has(&html, "cargo lesson check 3");
    assert_has(&html, "<details><summary>Hint 2</summary>\n\nMultiply.");
}

#[test]
fn a_diagram_is_set_into_the_page() {
    let workbook = Fixture::new();
    let svg = "<?xml version=\"1.0\"?>\n<svg viewBox=\"0 0 300 90\">\n\n<title>Up</title>\n</svg>";
    workbook.write("book/src/diagrams/up.svg", svg);
    let html = workbook.render("{{#diagram up}}\n{{#diagram up}}");
    assert_has(&html, "aria-label=\"Up\" style=\"max-width: 300px\"><svg");
    assert_lacks(&html, "<?xml");
    assert_eq!(html.matches("id=\"head-red\"").count(), 1);

    workbook.write("book/src/diagrams/up.svg", "<svg></svg>");
    assert_has(&workbook.refusal("{{#diagram up}}"), "needs a <title>");
}

#[test]
fn a_bad_directive_fails_the_build_and_names_its_place() {
    let workbook = Fixture::new();
    for (directive, complaint) in [
        ("{{#include main.rs}}", "there is no directive `include`"),
        ("See {{#diff}}", "alone on its line"),
        ("{{#diff 2}}", "takes no arguments"),
        ("{{#picture 09_nothing}}", "no such lesson"),
        ("{{#diagram nothing}}", "nothing.svg"),
    ] {
        let refusal = workbook.refusal(directive);
        assert_has(&refusal, &format!("book/src/03_bonus.md:1: {directive}: "));
        assert_has(&refusal, complaint);
    }
}
