//! The canvas queues its pictures, skips what is hidden and blends sixteen
//! pixels at once. None of that may change a single pixel, so these tests draw
//! random scenes twice: on the canvas, and one pixel at a time by the plain blend.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shared::{Canvas, Color, Image, Rect, Rng, Vec2, vec2};

/// The formula of `shared/src/basics/blend.rs`, with `color` only `opacity` as solid.
fn blend(color: Color, opacity: u8, backdrop: Color) -> Color {
    let scale =
        |value: u8, fraction: u8| ((u32::from(value) * u32::from(fraction) + 127) / 255) as u8;
    let source = |channel| scale(scale(channel, color.a), opacity);
    let over = |channel, behind| source(channel) + scale(behind, 255 - source(255));
    Color {
        r: over(color.r, backdrop.r),
        g: over(color.g, backdrop.g),
        b: over(color.b, backdrop.b),
        a: over(255, backdrop.a),
    }
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

/// A canvas, and beside it the pixels that it ought to have.
struct Twins {
    fast: Canvas,
    plain: Vec<Color>,
}

/// An image, and the colours that it was made from.
struct Picture {
    image: Image,
    colors: Vec<Color>,
}

impl Twins {
    fn new(width: u32, height: u32) -> Self {
        let mut fast = Canvas::new(width, height);
        let plain = fast.pixels().to_vec();
        Self { fast, plain }
    }

    fn draw(&mut self, picture: &Picture, position: Vec2, opacity: f32) {
        self.fast
            .draw_image_faded(&picture.image, position, opacity);
        let whole = Rect::at(Vec2::ZERO, picture.image.size());
        self.draw_plainly(picture, whole, position, to_byte(opacity));
    }

    fn draw_part(&mut self, picture: &Picture, part: Rect, position: Vec2) {
        self.fast.draw_image_part(&picture.image, part, position);
        self.draw_plainly(picture, part, position, 255);
    }

    fn draw_plainly(&mut self, picture: &Picture, part: Rect, position: Vec2, opacity: u8) {
        let width = picture.image.width() as usize;
        for (index, &color) in picture.colors.iter().enumerate() {
            let source = vec2((index % width) as f32, (index / width) as f32);
            let target = (position + 0.5).floor() + source - part.position;
            if part.contains(source) && self.fast.bounds().contains(target) {
                let index = target.y as usize * self.fast.width() as usize + target.x as usize;
                self.plain[index] = blend(color, opacity, self.plain[index]);
            }
        }
    }

    /// Gives each pixel a share of `color`, by how far its centre is from an edge.
    fn paint_plainly(&mut self, color: Color, distance_at: impl Fn(Vec2) -> f32) {
        let width = self.fast.width() as usize;
        for (index, pixel) in self.plain.iter_mut().enumerate() {
            let center = vec2((index % width) as f32, (index / width) as f32) + 0.5;
            let coverage = to_byte(0.5 - distance_at(center));
            *pixel = blend(color, coverage, *pixel);
        }
    }

    #[track_caller]
    fn assert_same(&mut self, case: impl std::fmt::Debug) {
        let width = self.fast.width() as usize;
        for (index, (fast, plain)) in self.fast.pixels().iter().zip(&self.plain).enumerate() {
            let (x, y) = (index % width, index / width);
            assert_eq!(fast, plain, "at ({x}, {y}) in case {case:?}");
        }
    }
}

impl Picture {
    fn new(width: u32, height: u32, colors: Vec<Color>) -> Self {
        let image = Image::new(width, height, &colors);
        Self { image, colors }
    }

    /// Solid, or a disc with a soft edge, or riddled with holes, or all haze.
    fn random(rng: &mut Rng, width: u32, height: u32) -> Self {
        let kind = rng.random_range(0..4);
        let size = vec2(width as f32, height as f32);
        let colors = (0..width * height).map(|index| {
            let point = vec2((index % width) as f32, (index / width) as f32);
            let alpha = match kind {
                0 => 255,
                1 => to_byte(5.0 - 10.0 * (point / size - 0.5).length()),
                2 => *[0, 1, 254, 255, 255, 255].choose(rng).unwrap(),
                _ => rng.random(),
            };
            Color::hex(rng.random()).with_alpha(alpha)
        });
        Self::new(width, height, colors.collect())
    }
}

/// A point on the canvas or up to `beyond` off it, on a whole or a quarter pixel.
fn random_point(rng: &mut Rng, size: Vec2, beyond: f32) -> Vec2 {
    let steps = *[1.0, 4.0].choose(rng).unwrap();
    let point = size.map(|side| side + 2.0 * beyond) * vec2(rng.random(), rng.random()) - beyond;
    (point * steps).round() / steps
}

#[test]
fn the_formula_here_is_the_one_in_blend_rs() {
    // A lone pixel is too few for SIMD, so it goes through the plain blend itself.
    let (mut rng, mut canvas) = (Rng::seed_from_u64(0), Canvas::new(1, 1));
    for _ in 0..20_000 {
        let [color, backdrop] = [(); 2].map(|()| Color::hex(rng.random()).with_alpha(rng.random()));
        canvas.clear(backdrop);
        canvas.fill_rect(canvas.bounds(), color);
        assert_eq!(canvas.pixels()[0], blend(color, 255, backdrop));
    }
}

#[test]
fn every_alpha_over_every_backdrop_is_the_plain_blend() {
    let grid = |color: fn(u8, u8) -> Color| {
        let colors = (0..=255).flat_map(|y| (0..=255).map(move |x| color(x, y)));
        colors.collect::<Vec<_>>()
    };
    let picture = Picture::new(256, 256, grid(|x, y| Color::rgba(x, !x, y, y)));
    for opacity in [1.0, 0.6] {
        let mut twins = Twins::new(256, 256);
        twins.plain = grid(|x, _| Color::rgba(x, x, x, x));
        twins.fast.pixels().copy_from_slice(&twins.plain);
        twins.draw(&picture, Vec2::ZERO, opacity);
        twins.assert_same(opacity);
    }
}

#[test]
fn every_width_is_right_at_every_offset() {
    let mut rng = Rng::seed_from_u64(1);
    for width in 0..=50 {
        let picture = Picture::random(&mut rng, width, 3);
        for x in -52..40 {
            let mut twins = Twins::new(37, 4);
            twins.draw(&picture, vec2(x as f32, 1.0), 1.0);
            twins.assert_same((width, x));
        }
    }
}

#[test]
fn every_height_is_right_at_every_offset() {
    let mut rng = Rng::seed_from_u64(2);
    for height in 0..=70 {
        let picture = Picture::random(&mut rng, 17, height);
        for y in -72..70 {
            let mut twins = Twins::new(18, 67);
            twins.draw(&picture, vec2(1.0, y as f32), 1.0);
            twins.assert_same((height, y));
        }
    }
}

#[test]
fn a_heap_of_pictures_is_right_however_they_hide_and_clip_each_other() {
    for seed in 0..150 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut twins = Twins::new(rng.random_range(1..330), rng.random_range(1..100));
        let pictures = [20, 60, 60, 100, 400].map(|widest| {
            let (width, height) = (rng.random_range(1..widest), rng.random_range(1..70));
            Picture::random(rng, width, height)
        });
        for _ in 0..rng.random_range(1..60) {
            let picture = pictures.choose(rng).unwrap();
            let size = picture.image.size();
            let position = random_point(rng, twins.fast.size(), 20.0) - size / 2.0;
            match rng.random_range(0..40) {
                0 => twins.assert_same(seed),
                1 => {
                    twins.fast.clear(Color::BLUE);
                    twins.plain.fill(Color::BLUE);
                }
                2..8 => twins.draw(picture, position, rng.random_range(-0.1..1.1)),
                8..18 => {
                    let [corner, size] = [(); 2].map(|()| random_point(rng, size, 5.0).floor());
                    twins.draw_part(picture, Rect::at(corner, size), position);
                }
                _ => twins.draw(picture, position, 1.0),
            }
        }
        twins.assert_same(seed);
    }
}

#[test]
fn more_sprites_than_the_queue_holds_keep_their_order() {
    let rng = &mut Rng::seed_from_u64(3);
    let mut twins = Twins::new(700, 300);
    let pictures = [(); 8].map(|()| Picture::random(rng, 18, 2));
    for _ in 0..40_000 {
        let position = random_point(rng, twins.fast.size(), 5.0);
        twins.draw(pictures.choose(rng).unwrap(), position, 1.0);
    }
    twins.assert_same("40,000 sprites");
}

#[test]
fn a_box_is_the_same_as_if_each_pixel_were_measured() {
    for seed in 0..600 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut twins = Twins::new(70, 50);
        let corner = random_point(rng, vec2(30.0, 20.0), 15.0);
        let rect = Rect::at(corner, random_point(rng, vec2(70.0, 50.0), 0.0) + 0.25);
        let color = Color::YELLOW.with_alpha(*[255, 140].choose(rng).unwrap());
        let distance_at = |point: Vec2, radius: f32| {
            let radius = f64::from(radius.min(rect.size.min_element() / 2.0));
            let beyond = ((point - rect.center()).abs() - rect.size / 2.0).as_dvec2() + radius;
            let outside = beyond.map(|side| side.max(0.0)).length();
            outside + beyond.max_element().min(0.0) - radius
        };

        // A picture waits in the queue, and the box must go on top of it.
        twins.draw(&Picture::random(rng, 40, 40), corner, 1.0);
        let amount = *[0.0, 0.25, 1.0, 2.5, 9.0, 40.0].choose(rng).unwrap();
        if seed % 2 == 0 {
            twins.fast.fill_rounded_rect(rect, amount, color);
            twins.paint_plainly(color, |point| distance_at(point, amount) as f32);
        } else if amount >= 1.0 {
            twins.fast.stroke_rect(rect, amount, color);
            let half = f64::from(amount) / 2.0;
            twins.paint_plainly(color, |point| (distance_at(point, 0.0).abs() - half) as f32);
        }
        twins.assert_same((seed, rect, amount));
    }
}

#[test]
fn a_circle_or_a_line_is_the_same_as_if_each_pixel_were_measured() {
    for seed in 0..600 {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut twins = Twins::new(90, 70);
        let [from, to] = [(); 2].map(|()| random_point(rng, twins.fast.size(), 30.0));
        let (radius, width) = (rng.random_range(0.0..60.0), rng.random_range(1.0..20.0));
        let color = Color::YELLOW.with_alpha(*[255, 140].choose(rng).unwrap());
        let (half, along) = (f64::from(width) / 2.0, (to - from).as_dvec2());
        let to_circle = |point: Vec2| (point - from).as_dvec2().length() - f64::from(radius);
        let to_line = |point: Vec2| {
            let offset = (point - from).as_dvec2();
            let share = offset.dot(along) / along.length_squared().max(1e-9);
            (offset - along * share.clamp(0.0, 1.0)).length()
        };

        twins.fast.fill_circle(from, radius, color);
        twins.paint_plainly(color, |point| to_circle(point) as f32);
        twins.assert_same((seed, "disc"));
        twins.fast.stroke_circle(from, radius, width, Color::RED);
        twins.paint_plainly(Color::RED, |point| (to_circle(point).abs() - half) as f32);
        twins.assert_same((seed, "ring"));
        twins.fast.draw_line(from, to, width, color);
        twins.paint_plainly(color, |point| (to_line(point) - half) as f32);
        twins.assert_same((seed, "line"));
    }
}
