//! Text comes from fonts inside the program, so it is the same everywhere.

use shared::{Canvas, Color, Font, Rect, TextStyle, vec2};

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

/// Each Latin letter of this font is 8 pixels wide, and each Chinese one is 16.
fn lines(text: &str, letters: f32) -> Vec<&str> {
    let style = TextStyle::new(16.0, Color::WHITE).font(Font::PIXEL_16);
    style.wrapped(8.0 * letters).lines(text).collect()
}

#[test]
fn a_line_breaks_between_words() {
    assert_eq!(lines("the cave is dark", 8.0), ["the cave", "is dark"]);
    assert_eq!(lines("the cave is dark", 7.9), ["the", "cave is", "dark"]);
    assert_eq!(
        lines("a well-known cave", 8.0),
        ["a well-", "known", "cave"]
    );
    assert_eq!(lines("lose -5 gold", 6.0), ["lose", "-5", "gold"]);
    assert_eq!(lines("go 10\u{a0}km", 6.0), ["go", "10\u{a0}km"]);
}

#[test]
fn wrapping_keeps_newlines_and_indents_and_drops_the_spaces_at_a_break() {
    let text = "  one    two  \r\n\nthree";
    assert_eq!(lines(text, 6.0), ["  one", "two", "", "three"]);
}

#[test]
fn a_word_that_is_longer_than_a_line_is_cut() {
    assert_eq!(lines("a dragonfly is", 4.0), ["a", "drag", "onfl", "y is"]);
    assert_eq!(lines(" dragon", 4.0), [" dra", "gon"]);
}

#[test]
fn chinese_breaks_anywhere_but_keeps_its_punctuation() {
    assert_eq!(lines("山洞里很黑", 6.0), ["山洞里", "很黑"]);
    assert_eq!(lines("山洞里，很黑", 6.0), ["山洞", "里，很", "黑"]);
    assert_eq!(lines("山洞《黑》", 6.0), ["山洞", "《黑》"]);
    assert_eq!(lines("按下Space键", 7.0), ["按下", "Space键"]);
}

#[test]
fn odd_widths_lose_no_letters() {
    for none in [0.0, -5.0, f32::NEG_INFINITY] {
        assert_eq!(lines("ab c", none), ["a", "b", "c"]);
    }
    for all in [f32::NAN, f32::INFINITY] {
        assert_eq!(lines("ab c", all), ["ab c"]);
    }
    assert!(lines("", 5.0).is_empty());
}

#[test]
fn wrapped_text_is_drawn_and_measured_as_its_lines_are_in_each_alignment() {
    let text = "Take this\tlamp: 山洞里很黑。Unbelievably dark!";
    let small = TextStyle::new(12.0, Color::WHITE);
    for style in [small, small.centered(), small.right_aligned()] {
        for width in [40.0, 57.5, 73.0, 96.0] {
            let wrapped = style.wrapped(width);
            let by_hand = wrapped.lines(text).collect::<Vec<_>>().join("\n");
            assert!(written(text, wrapped) == written(&by_hand, style));
            assert_eq!(wrapped.measure(text), style.measure(&by_hand));
            assert!(wrapped.measure(text).x <= width);
        }
    }
}

fn draw_speech(canvas: &mut Canvas, words: &str) {
    const SPEECH: TextStyle = TextStyle::new(18.0, Color::INK).wrapped(150.0);
    let (corner, margin) = (vec2(20.0, 20.0), vec2(8.0, 6.0));
    let size = SPEECH.measure(words) + 2.0 * margin;
    let bubble = Rect::centered(corner + size / 2.0, size);
    canvas.fill_rounded_rect(bubble, 6.0, Color::CREAM);
    canvas.draw_text(words, corner + margin, SPEECH);
}

#[test]
fn a_bubble_of_the_measured_size_holds_its_words() {
    let mut canvas = Canvas::new(200, 200);
    draw_speech(
        &mut canvas,
        "Take this lamp. The cave is dark, and it is very deep.",
    );
    let pixels = canvas.pixels();
    let ink: Vec<usize> = (0..200 * 200)
        .filter(|&at| pixels[at] == Color::INK)
        .collect();
    assert!(!ink.is_empty());
    for at in ink {
        assert!(pixels[at + 4] != Color::BLACK && pixels[at + 4 * 200] != Color::BLACK);
    }
}
