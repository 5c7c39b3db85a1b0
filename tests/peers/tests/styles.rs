//! A turned, scaled and blended picture looks as it does in tiny-skia.

use rand::{RngExt, SeedableRng};
use shared::{Blend, Canvas, Color, Image, ImageStyle, Rng, vec2};
use tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Transform};

const SIDE: u32 = 64;

#[test]
fn tiny_skia_draws_a_smooth_picture_as_we_do() {
    let mut rng = Rng::seed_from_u64(1);
    let blends = [
        (Blend::Normal, BlendMode::SourceOver),
        (Blend::Add, BlendMode::Plus),
        (Blend::Multiply, BlendMode::Multiply),
    ];
    for (blend, blend_mode) in blends.repeat(50) {
        // The border is transparent, because tiny-skia does not soften a picture's edge.
        let image = Image::from_fn(16, 16, |x, y| match (x, y) {
            (2..14, 2..14) => Color::rgba(rng.random(), rng.random(), rng.random(), rng.random()),
            _ => Color::TRANSPARENT,
        });
        let mut pair =
            |low: f32, high: f32| vec2(rng.random_range(low..high), rng.random_range(low..high));
        let (position, scale) = (pair(10.0, 54.0), pair(0.7, 5.0));
        let (angle, opacity) = (rng.random_range(-4.0..4.0), rng.random_range(0.3..1.0));

        let mut ours = Canvas::new(SIDE, SIDE);
        ours.clear(Color::rgb(40, 120, 200));
        let style = ImageStyle::new().centered().stretched(scale).rotated(angle);
        ours.draw_image_with(
            &image,
            position,
            style.smooth().faded(opacity).blended(blend),
        );

        let mut source = Pixmap::new(16, 16).unwrap();
        for (pixel, Color { r, g, b, a }) in source.pixels_mut().iter_mut().zip(image.to_pixels()) {
            *pixel = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let mut theirs = Pixmap::new(SIDE, SIDE).unwrap();
        theirs.fill(tiny_skia::Color::from_rgba8(40, 120, 200, 255));
        let paint = PixmapPaint {
            opacity,
            blend_mode,
            quality: FilterQuality::Bilinear,
        };
        let transform = Transform::from_translate(-8.0, -8.0)
            .post_scale(scale.x, scale.y)
            .post_rotate(angle.to_degrees())
            .post_translate(position.x, position.y);
        theirs.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);

        let ours: &[u8] = bytemuck::cast_slice(ours.pixels());
        let worst = ours
            .iter()
            .zip(theirs.data())
            .map(|(a, &b)| a.abs_diff(b))
            .max();
        assert!(
            worst <= Some(3),
            "{style:?} with {blend:?} is off by {worst:?}"
        );
    }
}
