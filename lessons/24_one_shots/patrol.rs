//! The scene that is played.

use assets::survivor::{ART, SOUNDS};
use shared::{
    Animation, Atlas, Canvas, Color, Context, Image, Key, Result, Scene, Sound, TextStyle, Timer,
    Vec2, Watch, vec2,
};

use crate::boar::Boar;
use crate::{SceneId, Scores, hud};

/// In seconds.
const SPAWN_PERIOD: f32 = 0.4;
const ROUND_TIME: f32 = 20.0;
const SCORE: TextStyle = TextStyle::new(56.0, Color::CREAM).outlined(Color::INK);
const SCORE_POSITION: Vec2 = vec2(28.0, 14.0);

pub struct Patrol {
    meadow: Image,
    run: Animation,
    puff: Atlas,
    hit: Sound,
    boars: Vec<Boar>,
    spawn: Timer,
    clock: Timer,
    score: u32,
    shows_smoke: bool,
}

impl Patrol {
    pub fn load(meadow: &Image, run: &Animation) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            run: run.clone(),
            puff: Atlas::load(&ART, "puff")?,
            hit: Sound::load(&SOUNDS, "hit.wav")?,
            boars: Vec::new(),
            spawn: Timer::repeating(SPAWN_PERIOD),
            clock: Timer::once(ROUND_TIME),
            score: 0,
            shows_smoke: true,
        })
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
            if let Some(boar) = self.boars.iter_mut().rfind(|boar| boar.is_hit_by(click)) {
                boar.shoo(&self.puff);
                ctx.audio.play(&self.hit);
                self.score += 1;
            }
        }
        for boar in &mut self.boars {
            boar.update(ctx.dt);
        }
        self.boars.retain(|boar| !boar.is_gone());
        if !self.shows_smoke {
            self.boars.retain(|boar| !boar.is_smoking());
        }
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
        if ctx.input.was_pressed(Key::Tab) {
            self.shows_smoke = !self.shows_smoke;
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
        canvas.draw_controls("Click the boars · P: pause · Tab: smoke");
    }

    fn exit(&mut self, _ctx: &mut Context, scores: &mut Scores) {
        scores.last = self.score;
        scores.best = scores.best.max(self.score);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "patrol");
        watch.add("score", self.score);
        watch.add("boars", self.boars.len());
        watch.add(
            "smoking",
            self.boars.iter().filter(|boar| boar.is_smoking()).count(),
        );
        watch.add("clock", self.clock.progress());
    }
}
