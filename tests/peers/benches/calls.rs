//! Times each thing that a lesson can ask of `shared`, on small and large inputs.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use peers::scene::{self, HEIGHT, Scene, WIDTH, boars, puff, survivor};
use peers::{is_wanted, quickest};
use shared::{Atlas, Canvas, Color, Folder, Image, Rect, Sound, TextStyle, Vec2, vec2};

const BUDGET_MS: f64 = 150.0;
const GLASS: Color = Color::BLUE.with_alpha(120);

fn main() {
    shapes();
    pictures();
    growth();
    text();
    effects();
    loading();
}

fn time<T>(name: &str, calls: u32, mut work: impl FnMut() -> T) {
    if is_wanted(name) {
        let millis = quickest(BUDGET_MS, || drop(black_box(work())));
        println!("{name:44}{:12.2} µs", millis * 1000.0 / f64::from(calls));
    }
}

/// Times `draw` at `calls` places spread over the canvas, or once at its corner.
fn time_drawing(name: &str, calls: u32, mut draw: impl FnMut(&mut Canvas, Vec2)) {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    time(name, calls, || {
        for n in (0..calls).map(|n| n as f32) {
            draw(&mut canvas, vec2(n * 137.3 % 1100.0, n * 71.7 % 600.0));
        }
        canvas.pixels()[0]
    });
}

fn shapes() {
    time_drawing("clear", 1, |canvas, _| canvas.clear(Color::INK));
    time_drawing("set_pixel", 1000, |canvas, at| {
        canvas.set_pixel(at.x as i32, at.y as i32, Color::RED);
    });
    for (size, calls) in [(vec2(20.0, 20.0), 100), (vec2(1280.0, 720.0), 1)] {
        let label = |call: &str| format!("{call}, {}×{}", size.x, size.y);
        let radius = size.y / 2.0;
        for (kind, color) in [("solid", Color::RED), ("translucent", GLASS)] {
            time_drawing(
                &label(&format!("fill_rect, {kind}")),
                calls,
                |canvas, at| {
                    canvas.fill_rect(Rect::at(at, size), color);
                },
            );
        }
        time_drawing(&label("fill_rounded_rect"), calls, |canvas, at| {
            canvas.fill_rounded_rect(Rect::at(at, size), radius / 4.0, GLASS);
        });
        time_drawing(&label("stroke_rect"), calls, |canvas, at| {
            canvas.stroke_rect(Rect::at(at, size), 2.0, Color::RED);
        });
        time_drawing(&label("fill_circle"), calls, |canvas, at| {
            canvas.fill_circle(at + radius, radius, Color::RED);
        });
        time_drawing(&label("stroke_circle"), calls, |canvas, at| {
            canvas.stroke_circle(at + radius, radius, 2.0, Color::RED);
        });
        time_drawing(&label("draw_line"), calls, |canvas, at| {
            canvas.draw_line(at, at + size, 2.0, Color::RED);
        });
    }
}

fn pictures() {
    let (boar, meadow) = (&boars()[0], &meadow());
    let mist = &meadow.map(|color| color.with_alpha(99));
    let tile = &Image::from_fn(32, 32, |x, y| meadow.pixel(x, y));
    for (name, image, calls) in [
        ("tile", tile, 100),
        ("boar", boar, 100),
        ("background", meadow, 1),
        ("translucent background", mist, 1),
    ] {
        time_drawing(&format!("draw_image, {name}"), calls, |canvas, at| {
            canvas.draw_image(image, at);
        });
        time_drawing(&format!("draw_image_faded, {name}"), calls, |canvas, at| {
            canvas.draw_image_faded(image, at, 0.5);
        });
    }
    time_drawing("draw_image_part, 50×50", 100, |canvas, at| {
        canvas.draw_image_part(meadow, Rect::new(333.0, 222.0, 50.0, 50.0), at);
    });
    // A shape cannot wait in the queue, so each of these boars is drawn alone.
    time_drawing("draw_image, boar with a health bar", 100, |canvas, at| {
        canvas.draw_image(boar, at);
        canvas.fill_rect(Rect::at(at, vec2(96.0, 6.0)), Color::RED);
    });
}

/// Ten times the sprites should take no more than ten times as long.
fn growth() {
    for (name, images) in [("boars", boars()), ("puffs", vec![puff(37, GLASS)])] {
        for count in [1000, 10_000, 100_000, 1_000_000] {
            let Scene { sprites, .. } = Scene::new(name, &images, count);
            time_drawing(&format!("growth, {count} {name}"), 1, |canvas, _| {
                for &(index, x, y) in &sprites {
                    canvas.draw_image(&images[index], vec2(x as f32, y as f32));
                }
            });
        }
    }
}

fn text() {
    const LATIN: &str = "Pack my box with five dozen liquor jugs!";
    for (script, words) in [("40 letters", LATIN), ("8 hanzi", "提瓦特幸存者游戏")] {
        for size in [22.0, 120.0] {
            let style = TextStyle::new(size, Color::CREAM).outlined(Color::INK);
            let name = format!("draw_text, {script}, {size} px");
            time_drawing(&name, 1, |canvas, at| canvas.draw_text(words, at, style));
            time(&format!("{name}, first use"), 1, || {
                Canvas::new(1, 1).draw_text(words, Vec2::ZERO, style);
            });
        }
    }
    time_drawing("draw_controls", 1, |canvas, _| canvas.draw_controls(LATIN));
}

fn effects() {
    for (name, image) in [("boar", &boars()[0]), ("background", &meadow())] {
        let (width, height, colors) = (image.width(), image.height(), image.to_pixels());
        time(&format!("Image::new, {name}"), 1, || {
            Image::new(width, height, &colors)
        });
        time(&format!("to_pixels, {name}"), 1, || image.to_pixels());
        time(&format!("flipped, {name}"), 1, || image.flipped());
        time(&format!("silhouette, {name}"), 1, || {
            image.silhouette(Color::WHITE)
        });
        time(&format!("map, {name}"), 1, || {
            image.map(|color| color.mix(Color::BLUE, 0.5))
        });
    }
}

fn loading() {
    let art = survivor("art");
    time("Atlas::load, boar", 1, || {
        Atlas::load(&art, "boar").unwrap()
    });

    // The meadow, as a student's paint program might have saved it.
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let picture = image::load_from_memory(&art.read("meadow.png").unwrap()).unwrap();
    for extension in ["png", "bmp", "jpg", "gif"] {
        let file = format!("meadow.{extension}");
        let name = format!("Image::load, 1280×720 {extension}");
        if is_wanted(&name) {
            picture.to_rgb8().save(scratch.join(&file)).unwrap();
            let folder = Folder::Disk(scratch.into());
            time(&name, 1, || Image::load(&folder, &file).unwrap());
        }
    }
    time("Image::load, the meadow", 1, meadow);

    let samples = scene::root().join("tests/samples");
    let mut sounds = vec![
        (survivor("sounds"), "hit.wav".to_owned()),
        (survivor("music"), "meadow.wav".to_owned()),
    ];
    for file in fs::read_dir(&samples).unwrap().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.ends_with(".mp3") || name.ends_with(".ogg") {
            sounds.push((Folder::Disk(samples.clone()), name));
        }
    }
    for (folder, file) in sounds {
        let load = || Sound::load(&folder, &file).unwrap();
        let name = format!("Sound::load, {file}, {} samples", load().samples().len());
        time(&name, 1, load);
    }
}

fn meadow() -> Image {
    Image::load(&survivor("art"), "meadow.png").unwrap()
}
