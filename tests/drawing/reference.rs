//! Random styles, against the textbook formulas: one pixel at a time, in `f64`.

use std::array::from_fn;

use rand::{RngExt, SeedableRng};
use shared::{Blend, Canvas, Color, Image, ImageStyle, Rect, Rng, Vec2, vec2};

use crate::{any_color, gap, noise};

/// Red, green, blue and alpha from 0 to 1, premultiplied.
type Exact = [f64; 4];

#[derive(Debug)]
struct Case {
    part: Rect,
    position: Vec2,
    scale: Vec2,
    angle: f32,
    pivot: Vec2,
    flips: [bool; 2],
    tint: Color,
    opacity: f32,
    smooth: bool,
    blend: Blend,
}

impl Case {
    fn random(rng: &mut Rng) -> Self {
        let mut pair =
            |low: f32, high: f32| vec2(rng.random_range(low..high), rng.random_range(low..high));
        Self {
            part: Rect::at(pair(0.0, 8.0).floor(), pair(4.0, 16.0).floor()),
            position: pair(0.0, 48.0),
            scale: pair(0.4, 6.0) * pair(-1.0, 3.0).signum(),
            pivot: pair(-0.2, 1.2),
            angle: [0.0, 1.0, 1.0][rng.random_range(0..3)] * rng.random_range(-7.0..7.0),
            flips: [rng.random(), rng.random()],
            tint: [Color::WHITE, any_color(rng)][rng.random_range(0..2)],
            opacity: rng.random_range(0.0..2.0_f32).min(1.0),
            smooth: rng.random(),
            blend: [Blend::Normal, Blend::Add, Blend::Multiply][rng.random_range(0..3)],
        }
    }

    fn style(&self) -> ImageStyle {
        let style = ImageStyle::new()
            .part(self.part)
            .stretched(self.scale)
            .rotated(self.angle)
            .pivot(self.pivot)
            .flipped_x(self.flips[0])
            .flipped_y(self.flips[1])
            .tinted(self.tint)
            .faded(self.opacity)
            .blended(self.blend);
        if self.smooth { style.smooth() } else { style }
    }

    /// Which point of the part a pixel shows: each step of the style, undone.
    fn point_at(&self, x: i32, y: i32) -> [f64; 2] {
        let dx = f64::from(x) + 0.5 - f64::from(self.position.x);
        let dy = f64::from(y) + 0.5 - f64::from(self.position.y);
        let (sin, cos) = f64::from(self.angle).sin_cos();
        let unturned = [dx * cos + dy * sin, dy * cos - dx * sin];
        from_fn(|axis| {
            let size = f64::from(self.part.size[axis]);
            let along =
                unturned[axis] / f64::from(self.scale[axis]) + f64::from(self.pivot[axis]) * size;
            if self.flips[axis] {
                size - along
            } else {
                along
            }
        })
    }

    /// The picture's colour there, or `None` where rounding could go either way.
    fn color_at(&self, image: &Image, point: [f64; 2]) -> Option<Exact> {
        let size: [f64; 2] = from_fn(|axis| self.part.size[axis].into());
        // How far inside each pair of sides it is, in pixels of the canvas.
        let depths: [f64; 2] = from_fn(|axis| {
            point[axis].min(size[axis] - point[axis]) * f64::from(self.scale[axis].abs())
        });
        let coverage = if self.smooth && self.angle != 0.0 {
            depths
                .map(|depth| (depth + 0.5).clamp(0.0, 1.0))
                .iter()
                .product()
        } else if depths.iter().any(|depth| depth.abs() < 0.002) {
            return None;
        } else {
            f64::from(depths.iter().all(|&depth| depth > 0.0))
        };

        let pixel = |x: f64, y: f64| {
            let x = x.clamp(0.0, size[0] - 1.0) + f64::from(self.part.left());
            let y = y.clamp(0.0, size[1] - 1.0) + f64::from(self.part.top());
            exact(image.pixel(x as u32, y as u32))
        };
        let color = if self.smooth {
            let [x, y] = point.map(|along| along - 0.5);
            let mix = |a: Exact, b: Exact, along: f64| {
                from_fn(|c| a[c] + (b[c] - a[c]) * along.rem_euclid(1.0))
            };
            let row = |y| mix(pixel(x.floor(), y), pixel(x.floor() + 1.0, y), x);
            mix(row(y.floor()), row(y.floor() + 1.0), y)
        } else if point
            .iter()
            .any(|along| (along - along.round()).abs() < 0.001)
        {
            return None;
        } else {
            pixel(point[0].floor(), point[1].floor())
        };
        let tint = exact(self.tint);
        Some(from_fn(|c| {
            color[c] * tint[c] * f64::from(self.opacity) * coverage
        }))
    }

    /// An upright picture with sharp pixels is fitted to whole pixels of the canvas.
    /// This gives it such a place and size to begin with.
    fn fit_to_pixels(&mut self) {
        let size = (self.part.size * self.scale).round();
        self.scale = size / self.part.size;
        self.position = self.position.round() + self.pivot * size;
    }
}

fn exact(color: Color) -> Exact {
    let alpha = f64::from(color.a) / 255.0;
    [color.r, color.g, color.b, 255].map(|channel| f64::from(channel) / 255.0 * alpha)
}

fn blended(front: Exact, back: Exact, blend: Blend) -> Color {
    let [r, g, b, a] = from_fn(|c| match blend {
        Blend::Normal => front[c] + back[c] * (1.0 - front[3]),
        Blend::Add => front[c] + back[c],
        Blend::Multiply => {
            front[c] * back[c] + front[c] * (1.0 - back[3]) + back[c] * (1.0 - front[3])
        }
    })
    .map(|channel: f64| (channel * 255.0).round() as u8);
    Color::rgba(r, g, b, a)
}

#[test]
fn every_style_gives_what_the_formulas_give() {
    let mut rng = Rng::seed_from_u64(1);
    let mut painted = 0;
    for _ in 0..1000 {
        let (image, backdrop) = (noise(&mut rng, 24, 24), noise(&mut rng, 53, 41));
        let mut case = Case::random(&mut rng);
        if case.angle == 0.0 && !case.smooth {
            case.fit_to_pixels();
        }
        let mut canvas = Canvas::transparent(53, 41);
        canvas.draw_image(&backdrop, Vec2::ZERO);
        canvas.draw_image_with(&image, case.position, case.style());

        for (index, &actual) in canvas.pixels().iter().enumerate() {
            let (x, y) = (index as i32 % 53, index as i32 / 53);
            if let Some(front) = case.color_at(&image, case.point_at(x, y)) {
                let back = exact(backdrop.pixel(x as u32, y as u32));
                let expected = blended(front, back, case.blend);
                // Each of several steps rounds to a whole number.
                assert!(
                    gap(actual, expected) <= 3,
                    "({x}, {y}) is {actual:?}, not {expected:?}: {case:?}"
                );
                painted += usize::from(front[3] > 0.1);
            }
        }
    }
    assert!(painted > 100_000, "only {painted} pixels were painted");
}

/// Whole blocks of a row are blended with SIMD, and the rest by the plain formulas.
#[test]
fn a_wide_picture_gives_exactly_what_its_columns_give() {
    let mut rng = Rng::seed_from_u64(2);
    for blend in [Blend::Normal, Blend::Add, Blend::Multiply].repeat(20) {
        let (image, backdrop) = (noise(&mut rng, 70, 20), noise(&mut rng, 70, 20));
        let style = ImageStyle::new().tinted(any_color(&mut rng)).blended(blend);
        let [mut whole, mut by_column] = [(); 2].map(|()| Canvas::transparent(70, 20));
        whole.draw_image(&backdrop, Vec2::ZERO);
        by_column.draw_image(&backdrop, Vec2::ZERO);

        whole.draw_image_with(&image, Vec2::ZERO, style);
        for x in (0..70).map(|x| x as f32) {
            by_column.draw_image_with(
                &image,
                vec2(x, 0.0),
                style.part(Rect::new(x, 0.0, 1.0, 20.0)),
            );
        }
        assert!(whole.pixels() == by_column.pixels(), "{style:?}");
    }
}
