//! The picture on each project's page is what its solution draws.

mod support;

use std::fs;

use support::{Lesson, golden, root, scratch};

#[test]
fn each_page_shows_its_game_as_it_is() {
    for project in fs::read_dir(root().join("book/projects"))
        .unwrap()
        .flatten()
    {
        let name = format!("project_{}", project.file_name().display());
        let new = scratch(&name).join(format!("{name}.png"));
        let mut game = Lesson::build(&name).headless();
        game.arg("--replay")
            .arg(project.path().join("picture.toml"));
        Lesson::succeed(game.arg("--screenshot").arg(&new)).unwrap();

        let in_book = root().join(format!("book/src/frames/{name}.png"));
        let [drawn, in_book] = [&new, &in_book].map(|it| image::open(it).unwrap().into_rgb8());
        let (_, changed) = golden::compare(&drawn, &in_book);
        assert_eq!(
            changed,
            0,
            "look at {}, and copy it to book/src/frames",
            new.display()
        );
    }
}
