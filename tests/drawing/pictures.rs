//! The pictures of the book's page on drawing. Run with `ACCEPT_GOLDEN=1` to
//! make them again.

#[path = "../../book/samples/night_walk.rs"]
#[expect(dead_code, reason = "its `main` opens a window")]
mod night_walk;

use std::f32::consts::TAU;

use image::RgbImage;
use shared::{
    Blend, Canvas, Color, Context, Event, Game, Image, ImageStyle, Key, Rect, TextStyle, Vec2, vec2,
};

use crate::easing::CURVES;
use crate::support::{golden, root};
use night_walk::NightWalk;

const LABEL: TextStyle = TextStyle::new(18.0, Color::CREAM).centered();

fn assert_in_book(name: &str, canvas: &mut Canvas) {
    let actual = RgbImage::from_fn(canvas.width(), canvas.height(), |x, y| {
        let Color { r, g, b, .. } = canvas.pixel(x as i32, y as i32).unwrap();
        image::Rgb([r, g, b])
    });
    let path = root().join(format!("book/src/pictures/{name}.png"));
    if std::env::var_os("ACCEPT_GOLDEN").is_some() {
        actual.save(&path).unwrap();
    }
    let (_, changed) = golden::compare(&actual, &image::open(&path).unwrap().into_rgb8());
    assert_eq!(changed, 0, "pixels differ from {}", path.display());
}

fn draw_hurt_boar(canvas: &mut Canvas, boar: &Image, position: Vec2) {
    let style = ImageStyle::new()
        .centered()
        .scaled(1.2)
        .rotated(-0.4)
        .flipped_x(true)
        .tinted(Color::RED)
        .smooth();
    canvas.draw_image_with(boar, position, style);
}

fn draw_star(canvas: &mut Canvas, center: Vec2) {
    let corner = |number: usize| {
        let radius = [45.0, 20.0][number % 2];
        center + radius * Vec2::from_angle(number as f32 * TAU / 10.0)
    };
    let corners: Vec<Vec2> = (0..10).map(corner).collect();
    canvas.fill_polygon(&corners, Color::YELLOW);
}

#[test]
fn the_styles() {
    const PLAIN: ImageStyle = ImageStyle::new().centered();
    let face = PLAIN.part(Rect::new(58.0, 36.0, 24.0, 24.0)).scaled(4.0);
    let styles = [
        ("plain", PLAIN),
        ("flipped_x", PLAIN.flipped_x(true)),
        ("stretched", PLAIN.stretched(vec2(1.2, 0.6))),
        ("rotated", PLAIN.rotated(0.6)),
        ("part, scaled", face),
        ("smooth", face.smooth()),
        ("tinted", PLAIN.tinted(Color::GREEN)),
        ("faded", PLAIN.faded(0.4)),
        ("Blend::Add", PLAIN.blended(Blend::Add)),
        ("Blend::Multiply", PLAIN.blended(Blend::Multiply)),
    ];
    let boar = Image::load(&assets::survivor::ART, "boar/1.png").unwrap();
    let mut canvas = Canvas::new(720, 290);
    canvas.clear(Color::hex(0x4a6a98));
    let place = |index: usize| {
        vec2(
            60.0 + (index % 6 * 120) as f32,
            62.0 + (index / 6 * 140) as f32,
        )
    };
    let names = styles
        .iter()
        .map(|(name, _)| *name)
        .chain(["several", "fill_polygon"]);
    for (index, name) in names.enumerate() {
        canvas.draw_text(name, place(index) + vec2(0.0, 56.0), LABEL);
    }
    for (index, (_, style)) in styles.into_iter().enumerate() {
        canvas.draw_image_with(&boar, place(index), style);
    }
    draw_hurt_boar(&mut canvas, &boar, place(10));
    draw_star(&mut canvas, place(11));
    assert_in_book("drawing_styles", &mut canvas);
}

#[test]
fn the_easing_curves() {
    let mut canvas = Canvas::new(721, 150);
    canvas.clear(Color::INK);
    for (index, (name, curve)) in CURVES.into_iter().enumerate() {
        let frame = Rect::new(12.0 + index as f32 * 103.0, 45.0, 80.0, 70.0);
        canvas.fill_rect(frame, Color::CREAM.with_alpha(30));
        let point = |step: u8| {
            let time = f32::from(step) / 160.0;
            frame.position + frame.size * vec2(time, 1.0 - curve(time))
        };
        for step in 0..160 {
            canvas.draw_line(point(step), point(step + 1), 1.5, Color::YELLOW);
        }
        canvas.draw_text(name, vec2(frame.center().x, 122.0), LABEL);
    }
    assert_in_book("drawing_easing", &mut canvas);
}

#[test]
fn the_night_walk() {
    let mut ctx = Context::new(1, 60);
    let mut game = NightWalk::new(&mut ctx).unwrap();
    ctx.input.apply(Event::Pressed(Key::ArrowRight.into()));
    for _ in 0..60 {
        game.update(&mut ctx);
        ctx.input.end_update();
    }
    let mut canvas = Canvas::new(640, 360);
    game.draw(&mut canvas);
    assert_in_book("drawing_night", &mut canvas);
}
