//! What the window shows. Nothing here knows that there is a window.

use std::f32::consts::PI;

use shared::{Canvas, Color, Context, Game, Result, Vec2, Watch};

const RADIUS: f32 = 100.0;
const RIM_WIDTH: f32 = 12.0;
const MOON_RADIUS: f32 = 20.0;
const ORBIT: f32 = 180.0;
/// In radians a second: half a turn.
const MOON_SPEED: f32 = PI;

pub struct World {
    center: Vec2,
    moon_angle: f32,
}

impl World {
    pub fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            center: ctx.input.mouse(),
            moon_angle: 0.0,
        })
    }
}

impl Game for World {
    fn update(&mut self, ctx: &mut Context) {
        self.center = ctx.input.mouse();
        self.moon_angle += MOON_SPEED * ctx.dt;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        // Later covers earlier: all that is left of the red circle is a rim.
        canvas.fill_circle(self.center, RADIUS, Color::RED);
        canvas.fill_circle(self.center, RADIUS - RIM_WIDTH, Color::YELLOW);
        let moon = self.center + Vec2::from_angle(self.moon_angle) * ORBIT;
        canvas.fill_circle(moon, MOON_RADIUS, Color::BLUE);
        canvas.draw_controls("Move the mouse · F1: inspect · F2: pause · F3: step · F4: rewind");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("circle", self.center);
        watch.add("moon.angle", self.moon_angle);
    }
}
