//! The picture: the hero, all that it meets, and the score.

use shared::math::sin;
use shared::{Camera, Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::effects::Effects;
use crate::hero::Hero;
use crate::level::{COINS, FLAG};
use crate::slime::Slime;
use crate::world::{State, World};
use crate::{SCREEN, scenery};

pub const FUR: Color = Color::hex(0xf57a33);
pub const SLIME: Color = Color::hex(0x9a5fe0);
const DARK_GOLD: Color = Color::hex(0xd98c1f);
const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).outlined(Color::INK);
const HEADING: TextStyle = TextStyle::new(64.0, Color::YELLOW)
    .centered()
    .outlined(Color::INK);

pub fn draw(canvas: &mut Canvas, world: &World, effects: &Effects) {
    let camera = world.camera();
    scenery::draw(canvas, &camera);
    draw_flag(canvas, &camera, effects.time);
    for &coin in &world.coins {
        draw_coin(
            canvas,
            camera.to_screen(coin),
            sin(3.0 * effects.time + coin.x).abs(),
        );
    }
    for slime in &world.slimes {
        draw_slime(canvas, slime, &camera);
    }
    effects.draw(canvas, &camera);
    draw_hero(canvas, &world.hero, &camera, effects.squash);
    draw_status(canvas, world);
}

/// `turn` is 1 for a coin seen from the front, and 0 for one seen from the side.
fn draw_coin(canvas: &mut Canvas, center: Vec2, turn: f32) {
    let rect = Rect::centered(center, vec2(12.0 + 12.0 * turn, 24.0));
    canvas.fill_rounded_rect(rect, 12.0, DARK_GOLD);
    canvas.fill_rounded_rect(rect.grown(-3.0), 9.0, Color::YELLOW);
    canvas.fill_rect(Rect::centered(center, vec2(2.0, 10.0)), Color::CREAM);
}

fn draw_flag(canvas: &mut Canvas, camera: &Camera, time: f32) {
    let top = camera.to_screen(vec2(FLAG.center().x, FLAG.top()));
    let tip = top + vec2(54.0, 22.0 + 4.0 * sin(5.0 * time));
    canvas.fill_polygon(
        &[top + vec2(0.0, 4.0), tip, top + vec2(0.0, 42.0)],
        Color::RED,
    );
    canvas.draw_line(top, top + vec2(0.0, FLAG.size.y), 5.0, Color::INK);
    canvas.fill_circle(top, 6.0, Color::YELLOW);
}

/// A box that stands on `feet`, made wider and lower by `squash` pixels.
fn squashed(feet: Vec2, size: Vec2, squash: f32) -> Rect {
    let size = size + vec2(squash, -squash);
    Rect::at(feet - size * vec2(0.5, 1.0), size)
}

fn draw_slime(canvas: &mut Canvas, slime: &Slime, camera: &Camera) {
    let wobble = 3.0 * sin(slime.feet.x / 8.0);
    let body = squashed(camera.to_screen(slime.feet), slime.rect().size, wobble);
    canvas.fill_rounded_rect(body.grown(2.0), 15.0, Color::INK);
    canvas.fill_rounded_rect(body, 13.0, SLIME);
    for x in [-7.0, 7.0] {
        let eye = body.center() + vec2(x + 4.0 * slime.facing, -2.0);
        canvas.fill_circle(eye, 5.0, Color::WHITE);
        canvas.fill_circle(eye + vec2(2.0 * slime.facing, 0.0), 2.5, Color::INK);
    }
}

fn draw_hero(canvas: &mut Canvas, hero: &Hero, camera: &Camera, squash: f32) {
    let trot = if hero.grounded {
        0.2 * sin(hero.feet.x / 10.0)
    } else {
        0.0
    };
    let body = squashed(
        camera.to_screen(hero.feet),
        hero.rect().size,
        9.0 * (squash + trot),
    );
    let look = hero.velocity.x.clamp(-4.0, 4.0);
    for side in [-1.0, 1.0] {
        let ear = vec2(body.center().x + 9.0 * side, body.top());
        let tip = ear + vec2(3.0 * side - look, -9.0);
        canvas.draw_line(ear, tip, 12.0, Color::INK);
        canvas.draw_line(ear, tip, 8.0, FUR);
    }
    canvas.fill_rounded_rect(body.grown(2.0), 13.0, Color::INK);
    canvas.fill_rounded_rect(body, 11.0, FUR);
    let face = body.center() + vec2(look, -5.0);
    canvas.fill_rounded_rect(
        Rect::centered(face + vec2(0.0, 11.0), vec2(20.0, 15.0)),
        7.0,
        Color::CREAM,
    );
    canvas.fill_circle(face + vec2(0.0, 6.0), 2.5, Color::INK);
    for x in [-6.0, 6.0] {
        canvas.draw_line(face + vec2(x, -4.0), face + vec2(x, -1.0), 4.0, Color::INK);
    }
}

fn draw_status(canvas: &mut Canvas, world: &World) {
    draw_coin(canvas, vec2(34.0, 33.0), 1.0);
    canvas.draw_text(
        &format!("{} / {}", world.collected(), COINS.len()),
        vec2(56.0, 16.0),
        LABEL,
    );
    canvas.draw_text(
        &format!("{:.1} s", world.time),
        vec2(SCREEN.x - 110.0, 16.0),
        LABEL,
    );
    match world.state {
        State::Playing => canvas.draw_controls("Left, Right: run · Space: jump, hold to go higher"),
        State::Won => {
            let middle = SCREEN.x / 2.0;
            canvas.draw_text("You made it!", vec2(middle, 90.0), HEADING);
            let advice = format!("Tries: {}. Press Enter to play again.", world.deaths + 1);
            canvas.draw_text(&advice, vec2(middle, 176.0), LABEL.centered());
        }
    }
}
