//! The scene that is played.

use shared::{Animation, Canvas, Color, Context, Image, Key, Scene, TextStyle, Vec2, Watch, vec2};

use crate::boar::Boar;
use crate::timer::Timer;
use crate::{SceneId, Scores, hud};

/// In seconds.
const SPAWN_PERIOD: f32 = 0.4;
const ROUND_TIME: f32 = 20.0;
const SCORE: TextStyle = TextStyle::new(56.0, Color::CREAM).outlined(Color::INK);
const SCORE_POSITION: Vec2 = vec2(28.0, 14.0);

pub struct Patrol {
    meadow: Image,
    run: Animation,
    boars: Vec<Boar>,
    spawn: Timer,
    clock: Timer,
    score: u32,
}

impl Patrol {
    pub fn new(meadow: &Image, run: &Animation) -> Self {
        Self {
            meadow: meadow.clone(),
            run: run.clone(),
            boars: Vec::new(),
            spawn: Timer::repeating(SPAWN_PERIOD),
            clock: Timer::once(ROUND_TIME),
            score: 0,
        }
    }

    fn toggle_pause(&mut self) {
        for timer in [&mut self.spawn, &mut self.clock] {
            if timer.is_paused() {
                timer.resume();
            } else {
                timer.pause();
            }
        }
    }

    fn update_boars(&mut self, ctx: &mut Context) {
        for click in ctx.input.clicks() {
            // The last one was drawn on top, so it is the one that was meant.
            if let Some(hit) = self.boars.iter().rposition(|boar| boar.is_hit_by(click)) {
                self.boars.remove(hit);
                self.score += 1;
            }
        }
        for boar in &mut self.boars {
            boar.update(ctx.dt);
        }
        self.boars.retain(|boar| !boar.is_gone());
    }
}

impl Scene<SceneId, Scores> for Patrol {
    fn enter(&mut self, _ctx: &mut Context, _scores: &Scores) {
        self.boars.clear();
        self.spawn.restart();
        self.clock.restart();
        self.score = 0;
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.was_pressed(Key::KeyP) {
            self.toggle_pause();
        }
        if !self.clock.is_paused() {
            self.update_boars(ctx);
        }
        for _ in 0..self.spawn.tick(ctx.dt) {
            self.boars.push(Boar::new(&self.run, &mut ctx.rng));
        }
        (self.clock.tick(ctx.dt) > 0).then_some(SceneId::Report)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for boar in &self.boars {
            boar.draw(canvas);
        }
        hud::draw_clock(canvas, self.clock.progress(), self.clock.is_paused());
        canvas.draw_text(&format!("{} shooed", self.score), SCORE_POSITION, SCORE);
        canvas.draw_controls("Click the boars · P: pause");
    }

    fn exit(&mut self, _ctx: &mut Context, scores: &mut Scores) {
        scores.last = self.score;
        scores.best = scores.best.max(self.score);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "patrol");
        watch.add("score", self.score);
        watch.add("boars", self.boars.len());
        watch.add("clock", self.clock.progress());
    }
}
