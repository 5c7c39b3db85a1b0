//! A project: a whole game, checked stage by stage.

use std::collections::BTreeSet;
use std::fs;

use crate::fixture::{Fixture, PROJECT_PICTURE, Ran, assert_has, assert_lacks, game};
use crate::new_game::with_starter;

const MAIN: &str = "playground/pong/main.rs";

#[test]
fn check_says_which_stages_pass_and_shows_the_first_that_does_not() {
    let workbook = Fixture::new().with_project();
    assert_has(
        &workbook.tutor("start pong").out,
        "Stage 1 of 2: Slow\n\nScore 3.",
    );
    assert_eq!(workbook.read(MAIN), game("0"));

    workbook.write(MAIN, &game("3"));
    let ran = workbook.tutor("check pong");
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        "  ok  1. Slow\ntodo  2. Fast\n\nStage 2 of 2: Fast\n\nScore 12.",
    );
    assert_has(
        &ran.out,
        "cargo lesson run pong --mine --replay book/projects/pong/stages/2_fast/score.toml",
    );
    assert_has(
        &workbook.tutor("list").out,
        "project  1 of 2 stages\n   3  bonus",
    );
    assert_has(&workbook.tutor("start pong").out, "Stage 2 of 2");
    assert_eq!(workbook.read(MAIN), game("3"));

    workbook.write(MAIN, &game("12"));
    assert_has(
        &workbook.tutor("check pong").out,
        "todo  1. Slow\n  ok  2. Fast",
    );
    workbook.write(MAIN, "fn main( {");
    assert_has(&workbook.tutor("check pong").out, "does not compile");
    assert_has(&workbook.tutor("list").out, "0 of 2 stages");
}

#[test]
fn the_other_commands_take_a_project() {
    let workbook = Fixture::new().with_project();
    assert_has(&workbook.tutor("run pong").out, "score 6 ");
    assert_has(
        &workbook.tutor("run pong --mine").err,
        "cargo lesson start pong",
    );
    assert_has(&workbook.tutor("hint pong").out, "cargo lesson hint pong 2");
    assert_has(&workbook.tutor("solution pong").out, "shared::hz() / 10");
    assert_has(
        &workbook.tutor("start pong --gaps").err,
        "leave out `--gaps`",
    );
    assert_has(&workbook.tutor("diff pong").err, "pong is a project");

    workbook.tutor("start Pong --solved");
    assert_has(&workbook.tutor("check pong").out, "Passed: all 2 stages");
    assert_has(&workbook.tutor("list").out, "1 of 1 projects");
    workbook.write(MAIN, &game("3"));
    assert_has(&workbook.tutor("run pong --mine").out, "score 3 ");
    assert_has(&workbook.tutor("watch pong").out, "played 3;");
    workbook.rename("playground", "ada");
    assert_has(
        &workbook.tutor("check --dir ada").out,
        "pong   failed  1 of 2 stages pass. Stage 2:",
    );
}

#[test]
fn a_game_of_ones_own_takes_the_checks_that_its_copy_passes() {
    let workbook = with_starter().with_project();
    let replays = |game: &str| {
        let ran = workbook.tutor(&format!("new ../{game} --from pong"));
        assert_eq!(ran.status, 0, "{}", ran.err);
        let folder = fs::read_dir(workbook.root.with_file_name(game).join("replays"));
        let names = folder
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        Vec::from_iter(names.collect::<BTreeSet<_>>())
    };
    assert_eq!(
        replays("finished"),
        ["1_slow_score.toml", "2_fast_score.toml"]
    );
    workbook.tutor("start pong");
    assert_eq!(replays("blank"), ["first_play.toml"]);
    workbook.write(MAIN, &game("3"));
    workbook.tutor("check pong");
    assert_eq!(replays("begun"), ["1_slow_score.toml"]);
    assert_eq!(workbook.read("../begun/src/main.rs"), game("3"));
}

#[test]
fn a_dot_means_the_copy_from_any_folder_in_it() {
    let workbook = Fixture::new().with_project();
    workbook.tutor("start pong --solved");
    workbook.write("playground/pong/score/art/notes", "");
    let typed_in = |folder: &str, arguments: &str| {
        let mut tutor = workbook.command(env!("CARGO_BIN_EXE_tutor"), arguments);
        Ran::of(
            tutor
                .current_dir(workbook.root.join(folder))
                .spawn()
                .unwrap(),
        )
        .out
    };
    assert_has(
        &typed_in("playground/pong/score", "check ."),
        "all 2 stages",
    );
    assert_has(
        &typed_in("playground/pong/score/art", "hint .."),
        "Look at the rate.",
    );
    assert_has(&typed_in("playground/pong", "hint score"), "Think.");
}

#[test]
fn prove_holds_a_project_to_its_rules() {
    let workbook = Fixture::new().with_project();
    let ran = workbook.tutor("prove");
    assert_eq!(ran.status, 0, "{}", ran.out);
    assert_has(&ran.out, "ok  pong");
    for (file, text, why) in [
        ("start", game("12"), "stage 2: the start passes"),
        (
            "solution",
            game("12"),
            "the solution fails book/projects/pong/stages/1_slow",
        ),
        (
            "start",
            game("0") + &"\n".repeat(38),
            "the start has 41 lines",
        ),
    ] {
        workbook.write(&format!("book/projects/pong/{file}/main.rs"), &text);
        let ran = workbook.tutor("prove pong");
        assert_eq!(ran.status, 1);
        assert_has(&ran.out, why);
    }
}

#[test]
fn the_page_has_the_game_the_stages_and_the_hints_and_no_code() {
    let workbook = Fixture::new().with_project();
    let source = workbook.read("book/src/project_pong.md");
    let page = workbook
        .preprocess("preprocess", "project_pong.md", &source)
        .out;
    for part in [
        "data-game=\"play/project_pong/index.html\"><img src=\"frames/project_pong.png\"",
        "cargo lesson start pong",
        "### Stage 2: Fast\n\nScore <kbd>12</kbd>.",
        "<summary>Hint 2</summary>\n\nDivide it.",
    ] {
        assert_has(&page, part);
    }
    assert_lacks(&page, "shared::hz");

    workbook.write("book/src/project_pong.md", "{{#project}}\n{{#hints}}\n");
    workbook.remove(PROJECT_PICTURE);
    let problems = workbook.tutor("lint pong").out;
    assert_has(&problems, "the page has no {{#stages}}");
    assert_has(&problems, &format!("there is no {PROJECT_PICTURE}"));
}
