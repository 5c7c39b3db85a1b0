//! The sky, the hills and the platforms.

use shared::math::sin;
use shared::{Camera, Canvas, Color, Rect, vec2};

use crate::SCREEN;
use crate::level::{GROUND, PLATFORMS, Platform};

const HIGH_SKY: Color = Color::hex(0x62b8ee);
const LOW_SKY: Color = Color::hex(0xffeccb);
const FAR_HILLS: Color = Color::hex(0xa9d3d8);
const NEAR_HILLS: Color = Color::hex(0x7fbfae);
const GRASS: Color = Color::hex(0x74cc54);
const DARK_GRASS: Color = Color::hex(0x44a04c);
const SOIL: Color = Color::hex(0x96603f);
const STONE: Color = Color::hex(0x7c4c36);

pub fn draw(canvas: &mut Canvas, camera: &Camera) {
    for y in (0..SCREEN.y as u32).step_by(6) {
        let color = HIGH_SKY.mix(LOW_SKY, (y as f32 / 400.0).min(1.0));
        canvas.fill_rect(Rect::new(0.0, y as f32, SCREEN.x, 6.0), color);
    }
    canvas.fill_circle(vec2(800.0, 120.0), 58.0, Color::CREAM.with_alpha(70));
    canvas.fill_circle(vec2(800.0, 120.0), 42.0, Color::CREAM);
    // Far things move less than the camera does.
    let scroll = camera.position().x;
    draw_clouds(canvas, 0.1 * scroll);
    draw_hills(canvas, 0.2 * scroll, 320.0, FAR_HILLS);
    draw_hills(canvas, 0.45 * scroll + 900.0, 400.0, NEAR_HILLS);
    for platform in &PLATFORMS {
        draw_platform(canvas, platform, camera);
    }
}

fn draw_clouds(canvas: &mut Canvas, scroll: f32) {
    for cloud in 0..5 {
        let center = vec2(
            110.0 + 260.0 * cloud as f32 - scroll,
            135.0 + 45.0 * sin(2.2 * cloud as f32),
        );
        canvas.fill_rounded_rect(
            Rect::centered(center, vec2(120.0, 30.0)),
            15.0,
            Color::WHITE,
        );
        canvas.fill_circle(center + vec2(-14.0, -14.0), 24.0, Color::WHITE);
        canvas.fill_circle(center + vec2(20.0, -10.0), 18.0, Color::WHITE);
    }
}

fn draw_hills(canvas: &mut Canvas, scroll: f32, height: f32, color: Color) {
    let mut outline = vec![SCREEN, vec2(0.0, SCREEN.y)];
    for x in (0..=SCREEN.x as u32).step_by(12) {
        let along = x as f32 + scroll;
        outline.push(vec2(
            x as f32,
            height + 34.0 * sin(along / 120.0) + 14.0 * sin(along / 53.0),
        ));
    }
    canvas.fill_polygon(&outline, color);
}

fn draw_platform(canvas: &mut Canvas, platform: &Platform, camera: &Camera) {
    let corner = camera.to_screen(vec2(platform.left, platform.y));
    let width = platform.right - platform.left;
    let is_ground = platform.y == GROUND;
    let depth = if is_ground { 100.0 } else { 32.0 };
    canvas.fill_rounded_rect(Rect::at(corner, vec2(width, depth)), 12.0, SOIL);
    for x in (10..width as u32).step_by(20) {
        let top = corner + vec2(x as f32, 0.0);
        canvas.fill_circle(top + vec2(0.0, 11.0), 10.0, DARK_GRASS);
        if is_ground && x % 60 == 30 {
            let center = top + vec2(0.0, 48.0 + 14.0 * sin(x as f32));
            canvas.fill_rounded_rect(Rect::centered(center, vec2(20.0, 10.0)), 5.0, STONE);
        }
        if x % 180 == 30 {
            let flower = top - vec2(0.0, 12.0);
            canvas.draw_line(top, flower, 2.0, DARK_GRASS);
            canvas.fill_circle(flower, 5.0, Color::WHITE);
            canvas.fill_circle(flower, 2.0, Color::YELLOW);
        }
    }
    canvas.fill_rounded_rect(Rect::at(corner, vec2(width, 12.0)), 5.0, GRASS);
}
