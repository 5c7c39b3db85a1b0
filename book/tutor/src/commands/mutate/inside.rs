//! This file is no part of the tutor. It is the module `mutant` of each program of mutants.

use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{env, process, thread};

use shared::{Canvas, Color, Context, Game, Rect, Result, Vec2, Watch};

/// Counting laps stops an endless loop at once, however busy the machine is.
const LAPS_IN_AN_UPDATE: u32 = 2_000_000;
/// An odd number, so that it does not keep step with a blink or an animation.
const FRAMES_BETWEEN_PICTURES: u32 = 13;
const LONGEST_OBSERVATION: Duration = Duration::from_secs(120);

static LAPS: AtomicU32 = AtomicU32::new(0);

/// The mutant to be. With no number, the program is the original.
pub fn chosen() -> usize {
    static CHOSEN: LazyLock<usize> =
        LazyLock::new(|| env::var("MUTANT").map_or(0, |it| it.parse().unwrap()));
    *CHOSEN
}

pub fn lap() {
    let laps = LAPS.fetch_add(1, Ordering::Relaxed);
    assert!(laps < LAPS_IN_AN_UPDATE, "an endless loop");
}

pub trait Constant {
    fn wrong(self) -> Self;
}

pub fn wrong<T: Constant>(constant: T) -> T {
    constant.wrong()
}

macro_rules! constants {
    ($($kind:ty),+ => |$it:ident| $wrong:expr) => {
        $(impl Constant for $kind {
            fn wrong(self) -> Self {
                let $it = self;
                $wrong
            }
        })+
    };
}
constants!(u8, u16, u32, u64, usize, i32, i64 => |n| if n < 10 { n + 1 } else { n / 2 });
constants!(f32, f64 => |n| if n == 0.0 { 1.0 } else { n * 1.5 });
constants!(Vec2 => |v| Vec2::new(v.x.wrong(), v.y.wrong()));
constants!(Rect => |rect| Rect::at(rect.position, rect.size.wrong()));
constants!(Color => |color| if color == Color::BLACK { Color::WHITE } else { Color::BLACK });

/// Stands in for `shared::run`.
macro_rules! run {
    ($config:expr, $new_game:expr $(,)?) => {
        shared::run($config, |ctx| crate::mutant::Observed::new(ctx, $new_game))
    };
}
pub(crate) use run;

/// A game that, if `PRINT_PICTURES` is set, prints a checksum of its picture now and then.
pub struct Observed<G> {
    game: G,
    prints_pictures: bool,
    frames: Cell<u32>,
}

impl<G> Observed<G> {
    pub fn new(ctx: &mut Context, new_game: fn(&mut Context) -> Result<G>) -> Result<Self> {
        let prints_pictures = env::var_os("PRINT_PICTURES").is_some();
        if prints_pictures {
            thread::spawn(|| {
                thread::sleep(LONGEST_OBSERVATION);
                process::exit(1);
            });
        }
        Ok(Self {
            game: new_game(ctx)?,
            prints_pictures,
            frames: Cell::new(0),
        })
    }
}

impl<G: Game> Game for Observed<G> {
    fn update(&mut self, ctx: &mut Context) {
        LAPS.store(0, Ordering::Relaxed);
        self.game.update(ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = self.frames.replace(self.frames.get() + 1);
        if !self.prints_pictures {
            self.game.draw(canvas);
        } else if frame.is_multiple_of(FRAMES_BETWEEN_PICTURES) {
            self.game.draw(canvas);
            let mix = |sum: u64, it: &Color| {
                let pixel = u32::from_le_bytes([it.r, it.g, it.b, it.a]);
                sum.wrapping_mul(33).wrapping_add(pixel.into())
            };
            println!("picture {}", canvas.pixels().iter().fold(0, mix));
        }
    }

    fn watch(&self, watch: &mut Watch) {
        self.game.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.game.draw_hitboxes(canvas);
    }
}
