//! A sprite sheet is cut by a grid.

use shared::{Atlas, Color, Folder, Grid, Image, Result};

use crate::picture;
use crate::support::scratch;

#[test]
fn frames_are_counted_row_after_row() -> Result<()> {
    #[rustfmt::skip]
    let sheet = picture(&[
        "........",
        ".ab..cd.",
        "........",
        "........",
        ".ef..gh.",
        "........",
    ]);
    let all = Atlas::from_grid(&sheet, Grid::new(2, 1).margin(1).spacing(2))?;
    assert_eq!(all.frames().len(), 4);

    let second_row = all.pick(2..4)?;
    assert_eq!(second_row.frames(), [picture(&["ef"]), picture(&["gh"])]);
    Ok(())
}

#[test]
fn a_sheet_may_have_unused_room_if_the_grid_says_so() -> Result<()> {
    let (sheet, grid) = (picture(&["abcd.", "....."]), Grid::new(2, 1));
    assert!(Atlas::from_grid(&sheet, grid).is_err());
    let atlas = Atlas::from_grid(&sheet, grid.columns_and_rows(2, 1))?;
    assert_eq!(atlas.frames(), [picture(&["ab"]), picture(&["cd"])]);
    Ok(())
}

#[test]
fn a_sheet_that_does_not_fit_is_refused_by_name() {
    let root = scratch("sheet");
    let magenta = image::RgbImage::from_pixel(54, 36, image::Rgb([255, 0, 255]));
    magenta.save(root.join("hero.png")).unwrap();
    let load = |grid| Atlas::load_grid(&Folder::Disk(root.clone()), "hero.png", grid);
    let grid = Grid::new(16, 16).spacing(2);
    assert_eq!(
        load(grid.margin(1)).unwrap().frames()[5].pixel(0, 0),
        Color::TRANSPARENT
    );

    for (wrong, cause) in [
        (
            grid,
            "54 px wide cannot be cut into frames 16 px wide with a margin of 0",
        ),
        (grid, "it would be 52 px for 3, or 70 px for 4"),
        (
            Grid::new(18, 40),
            "36 px high cannot be cut into frames 40 px high",
        ),
        (grid.columns_and_rows(4, 1), "4 need 70 px"),
        (grid.columns_and_rows(1, 0), "cannot be 0 high"),
        (Grid::new(0, 16), "cannot be 0 wide"),
        (
            grid.margin(u32::MAX)
                .spacing(u32::MAX)
                .columns_and_rows(u32::MAX, 1),
            "cannot be cut",
        ),
    ] {
        let message = load(wrong).unwrap_err().to_string();
        assert!(
            message.contains("hero.png") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn picking_a_frame_that_is_not_there_is_an_error() {
    let atlas = Atlas::new(vec![Image::blank(1, 1, Color::RED); 3]).unwrap();
    let message = atlas.pick(1..).unwrap_err().to_string();
    assert_eq!(message, "there is no frame 3: the atlas has frames 0 to 2");
}
