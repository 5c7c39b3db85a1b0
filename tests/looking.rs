//! Replays that look at the picture accept any art, and reject the usual slips.
//!
//! This program starts itself again as a game, in which a ball follows the mouse.

mod support;

use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use shared::{Canvas, Color, Config, Context, Game, Rect, TextStyle, Vec2, Watch, vec2};
use support::Script;

/// The environment variable that makes this program the game, and names its art.
const ART: &str = "ART";
const CONFIG: Config = Config::new("Ball", 320, 240);
const RADIUS: f32 = 8.0;
const CELL: f32 = 20.0;
const TRAIL: usize = 10;

struct Ball {
    art: String,
    /// Where it has been in each update.
    path: Vec<Vec2>,
}

impl Ball {
    fn place(&self) -> Vec2 {
        self.path.last().copied().unwrap_or_default()
    }

    fn draw_background(&self, background: &str, canvas: &mut Canvas) {
        let time = self.path.len() as f32;
        let shade = |x: i32, y: i32| match background {
            "gradient" => Color::BLACK.mix(Color::BLUE, (x + y) as f32 / 560.0),
            "tiles" => [Color::INK, Color::GREEN][(x / 6 + y / 6) as usize % 2],
            "pulse" => Color::INK.mix(Color::BLUE, time / 40.0),
            "stars" if (x * 7 + y * 31 + time as i32) % 199 == 0 => Color::WHITE,
            "white" => Color::WHITE,
            _ => Color::INK,
        };
        match background {
            "none" => {}
            "fade" => canvas.fill_rect(canvas.bounds(), Color::BLACK.with_alpha(12)),
            _ => (0..240).for_each(|y| (0..320).for_each(|x| canvas.set_pixel(x, y, shade(x, y)))),
        }
    }

    fn draw_ball(&self, ball: &str, canvas: &mut Canvas) {
        let place = self.place();
        let square = Rect::centered(place, Vec2::splat(2.0 * RADIUS));
        match ball {
            "disc" => canvas.fill_circle(place, RADIUS, Color::RED),
            "ring" => canvas.stroke_circle(place, RADIUS, 1.0, Color::YELLOW),
            "outline" => canvas.stroke_rect(square, 1.0, Color::BLACK),
            "dim" => canvas.fill_rect(square, Color::INK.mix(Color::WHITE, 0.1)),
            "small" => canvas.fill_circle(place, RADIUS / 2.0, Color::CREAM),
            "large" => canvas.fill_circle(place, RADIUS * 2.0, Color::CREAM),
            "glow" => (1..20).for_each(|radius| {
                canvas.fill_circle(place, radius as f32, Color::CREAM.with_alpha(20));
            }),
            "trail" => self.path.iter().rev().take(TRAIL).for_each(|&place| {
                canvas.fill_circle(place, RADIUS, Color::CREAM);
            }),
            "fixed" => canvas.fill_circle(vec2(250.0, 60.0), RADIUS, Color::RED),
            "swapped" => canvas.fill_circle(vec2(place.y, place.x), RADIUS, Color::RED),
            _ => {}
        }
    }
}

impl Game for Ball {
    fn update(&mut self, ctx: &mut Context) {
        self.path.push(ctx.input.mouse());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (ball, background) = self.art.split_once(" on ").unwrap();
        self.draw_background(background, canvas);
        self.draw_ball(ball, canvas);
        if ball != "nothing" {
            let score = self.path.len().to_string();
            canvas.draw_text(&score, vec2(4.0, 4.0), TextStyle::new(20.0, Color::CREAM));
        }
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        canvas.fill_circle(self.place(), RADIUS, Color::GREEN);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("ball", self.place());
        watch.add_point("cell", (self.place() / CELL).floor());
        watch.add("art", self.art.as_str());
    }
}

/// The ball is at (70, 170) until 200 ms, and then at (250, 60). The step is taken at 500 ms,
/// with the inspector open. Gives the exit status and the complaint.
fn play(art: &str, step: &str) -> (i32, String) {
    let script = Script::new().step(0, "mouse = [70, 170]").tap("F1", 0);
    let file = script.step(200, "mouse = [250, 60]").step(500, step).save();
    let mut game = Command::new(env::current_exe().unwrap());
    game.env(ART, art).args(["--headless", "--replay"]);
    let output = game.arg(&file).output().unwrap();
    fs::remove_file(file).unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    (output.status.code().unwrap(), complaint)
}

#[track_caller]
fn passes(art: &str, step: &str) {
    assert_eq!(play(art, step), (0, String::new()), "{art}: {step}");
}

#[track_caller]
fn ends_with(status: i32, art: &str, step: &str, words: &str) {
    let (found, complaint) = play(art, step);
    let is_right = found == status && complaint.contains(words);
    assert!(is_right, "{art}: {step} gave {found}: {complaint}");
}

const MOVED: &str = "look = 'ball', size = [16, 16], moved_since = 100";

fn any_art_is_seen_to_move() {
    for ball in ["disc", "ring", "small", "large", "glow", "trail"] {
        for background in ["plain", "gradient", "tiles", "pulse", "stars", "fade"] {
            passes(&format!("{ball} on {background}"), MOVED);
        }
    }
    passes("outline on white", MOVED);
    passes("dim on plain", MOVED);
}

fn each_slip_fails_and_is_described() {
    for (art, words) in [
        ("nothing on none", "the whole picture is one colour"),
        ("nothing on plain", "the whole picture is one colour"),
        ("nothing on gradient", "like the background"),
        ("nothing on stars", "like the background"),
        ("nothing on tiles", "as it was at 100 ms"),
        ("fixed on plain", "as it was at 100 ms"),
        ("fixed on tiles", "as it was at 100 ms"),
        (
            "swapped on plain",
            "(250, 60), the place of ball.x and ball.y",
        ),
        ("swapped on pulse", "like the background"),
        ("swapped on tiles", "as it was at 100 ms"),
        ("disc on none", "still at (70, 170)"),
        ("ring on none", "clear the canvas"),
    ] {
        ends_with(1, art, MOVED, words);
    }
    let too_soon = "look = 'ball', size = [16, 16], moved_since = 400";
    ends_with(1, "disc on plain", too_soon, "too near");
}

fn a_place_can_be_given_in_several_ways() {
    for place in [
        "look = 'ball'",
        "look = [250, 60.5]",
        "look = [250, 'ball.y']",
        "look = 'cell', scale = 20, offset = [10, 0]",
    ] {
        passes("disc on plain", &format!("{place}, color = '#EE5a52'"));
    }
    let corner = "look = [0, 239], size = [40, 40], drawn = false";
    passes("disc on plain", corner);
    for (place, status, words) in [
        ("[320, 60]", 1, "outside the picture, which is 320 by 240"),
        ("[-1e30, 1e30]", 1, "outside the picture"),
        ("['art', 60]", 1, "expected art to be a number"),
        ("'bal'", 2, "no watch value called \"bal.x\""),
    ] {
        let step = format!("look = {place}, color = '#000000'");
        ends_with(status, "disc on plain", &step, words);
    }
}

fn known_art_is_checked_exactly() {
    for step in [
        "look = 'ball', color = '#ee5a5a', within = 8",
        "look = [70, 170], size = [16, 16], drawn = false, changed_since = 100",
        "look = [160, 200], size = [320, 80], same_since = 300",
        "look = 'ball', same_since = 100, within = 200",
    ] {
        passes("disc on plain", step);
    }
    for (test, words) in [
        (
            "color = '#ee5a5a', within = 7",
            "#ee5a5a (within 7) at (250, 60), but it was #ee5a52",
        ),
        ("size = [30, 30], color = '#ee5a52'", "but it was #"),
        ("size = [16, 16], drawn = false", "expected nothing"),
        ("changed_since = 300", "expected a change since 300 ms"),
        ("changed_since = 100, within = 200", "same (within 200)"),
        ("size = [2, 2], same_since = 100", "4 of the pixels"),
    ] {
        let step = format!("look = [250, 60], {test}");
        ends_with(1, "disc on plain", &step, words);
    }
}

fn a_mistake_in_the_step_is_named() {
    for (step, words) in [
        ("look = 'ball'", "look needs drawn"),
        ("drawn = true", "needs look"),
        ("size = [4, 4], press = 'Space'", "need look"),
        ("look = 'ball', drawn = true", "need the size"),
        ("look = 'ball', drawn = true, size = [0, 4]", "size = "),
        ("look = 7, same_since = 0", "a place such as"),
        ("look = [1, 2, 3], same_since = 0", "an x and a y"),
        ("look = [nan, 2], same_since = 0", "an x and a y"),
        ("look = 'ball', same_since = 500", "not before at"),
        ("look = 'ball', same_since = 0, scale = 0", "scale needs"),
        ("look = 'ball', same_since = 0, offset = [1]", "offset"),
        ("look = 'ball', same_since = 0, within = 255", "within"),
        ("look = 'ball', same_since = 0, is = 3", "need expect"),
        ("look = 'ball', same_since = 0, expect = 'art'", "step each"),
        ("look = 'ball', color = 'red'", "not a colour"),
    ] {
        ends_with(2, "disc on plain", step, words);
    }
}

fn main() -> ExitCode {
    if env::var_os(ART).is_some() {
        return shared::run(CONFIG, |_| {
            let (art, path) = (env::var(ART).unwrap(), Vec::new());
            Ok(Ball { art, path })
        });
    }
    let tests: [(&str, fn()); 5] = [
        ("any_art", any_art_is_seen_to_move),
        ("slips", each_slip_fails_and_is_described),
        ("places", a_place_can_be_given_in_several_ways),
        ("known_art", known_art_is_checked_exactly),
        ("mistakes", a_mistake_in_the_step_is_named),
    ];
    let trials = tests.map(|(name, test)| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}
