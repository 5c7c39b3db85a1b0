//! Text comes from fonts inside the program, so it is the same everywhere.

use shared::{Canvas, Color, TextStyle, vec2};

const STYLE: TextStyle = TextStyle::new(32.0, Color::WHITE);

fn written(text: &str, style: TextStyle) -> Vec<Color> {
    let mut canvas = Canvas::new(200, 80);
    canvas.draw_text(text, vec2(100.0, 4.0), style);
    canvas.pixels().to_vec()
}

/// The first and last columns with ink in them.
fn extent(pixels: &[Color]) -> (usize, usize) {
    let inked = |&x: &usize| (0..80).any(|y| pixels[y * 200 + x] != Color::BLACK);
    (
        (0..200).find(inked).unwrap(),
        (0..200).rfind(inked).unwrap(),
    )
}

#[test]
fn latin_chinese_and_arrows_each_have_a_shape_of_their_own() {
    // A blank, and the box that stands for a missing character, come first.
    let shapes = [" ", "🦀", "a", "é", "Я", "游", "戏", "←", "→"].map(|text| written(text, STYLE));
    for (index, shape) in shapes.iter().enumerate() {
        assert!(
            !shapes[..index].contains(shape),
            "number {index} is a repeat"
        );
    }
}

#[test]
fn text_can_hang_from_its_left_its_middle_or_its_right() {
    let (left, _) = extent(&written("HUH", STYLE));
    let (_, right) = extent(&written("HUH", STYLE.right_aligned()));
    let (from, to) = extent(&written("HUH", STYLE.centered()));
    assert!((100..104).contains(&left));
    assert!((96..100).contains(&right));
    assert!((from + to).abs_diff(200) <= 2);
}

#[test]
fn text_is_as_wide_as_its_longest_line() {
    let size = STYLE.measure("a\nlonger line");
    assert_eq!(size, vec2(STYLE.measure("longer line").x, 64.0));
}

#[test]
fn an_outline_goes_round_the_letters() {
    let outlined = written("H", STYLE.outlined(Color::RED));
    assert!(outlined.contains(&Color::RED) && outlined.contains(&Color::WHITE));
    assert!(extent(&outlined).0 < extent(&written("H", STYLE)).0);
}

#[test]
fn a_tab_moves_on_to_the_next_stop() {
    for (text, stop) in [
        ("\t", 64.0),
        ("i\t", 64.0),
        ("Longer\t", 128.0),
        ("\t\t", 128.0),
    ] {
        assert_eq!(STYLE.measure(text).x, stop, "{text:?}");
    }
    let (left, right) = extent(&written("H", STYLE));
    assert_eq!(extent(&written("\tH", STYLE)), (left + 64, right + 64));
    assert_eq!(extent(&written("H\tH", STYLE)), (left, right + 64));
    // Aligning relies on the measured width being the drawn one.
    let right_aligned = |text| extent(&written(text, STYLE.right_aligned())).1;
    assert_eq!(right_aligned("i\tH"), right_aligned("H"));
}

#[test]
fn control_characters_leave_no_mark_and_take_no_room() {
    let style = STYLE.centered().outlined(Color::RED);
    for unseen in "\0\r\x07\x1b\x7f\u{85}\u{ad}\u{200b}\u{200e}\u{fe0f}\u{feff}".chars() {
        let text = format!("{unseen}a{unseen}b\r\nc{unseen}");
        assert!(written(&text, style) == written("ab\nc", style), "{text:?}");
        assert_eq!(style.measure(&text), style.measure("ab\nc"), "{text:?}");
    }
}
