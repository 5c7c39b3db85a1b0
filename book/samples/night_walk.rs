//! A boar with a lamp: a camera, a light map and a minimap.
//!
//! Controls: the arrow keys walk, and the wheel zooms.

use std::process::ExitCode;

use shared::{
    Animation, Atlas, Blend, Camera, Canvas, Color, Config, Context, Game, Image, ImageStyle, Key,
    Rect, Result, Vec2, easing, math, vec2,
};

const SCREEN: Vec2 = vec2(640.0, 360.0);
const SPEED: f32 = 200.0;
const NIGHT: Color = Color::hex(0x303868);
const LAMP: Color = Color::hex(0xffd890);

pub struct NightWalk {
    meadow: Image,
    /// White in the middle, and black at the edge.
    glow: Image,
    boar: Animation,
    position: Vec2,
    faces_left: bool,
    camera: Camera,
}

impl NightWalk {
    pub fn new(_: &mut Context) -> Result<Self> {
        let art = &assets::survivor::ART;
        let meadow = Image::load(art, "meadow.png")?;
        let glow = Image::from_fn(64, 64, |x, y| {
            let distance = vec2(x as f32, y as f32).distance(Vec2::splat(31.5));
            Color::WHITE.mix(Color::BLACK, easing::ease_in_out(distance / 31.5))
        });
        let position = meadow.size() / 2.0;
        let mut camera = Camera::default();
        camera.center_on(position, SCREEN);
        Ok(Self {
            meadow,
            glow,
            boar: Animation::looping(&Atlas::load(art, "boar")?, 0.1),
            position,
            faces_left: false,
            camera,
        })
    }

    fn level(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.meadow.size())
    }

    fn move_camera(&mut self, ctx: &Context) {
        let zoom = self.camera.zoom() * math::exp(ctx.input.wheel().y / 8.0);
        self.camera.zoom_at(SCREEN / 2.0, zoom.clamp(0.5, 4.0));

        let goal = self.camera.corner_for(self.position, SCREEN);
        self.camera.follow(goal, 0.2, ctx.dt);
        self.camera.keep_inside(self.level(), SCREEN);
    }

    fn draw_world(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.draw_image(&self.meadow, Vec2::ZERO);
        let style = ImageStyle::new().centered().flipped_x(self.faces_left);
        world.draw_image_with(self.boar.frame(), self.position, style.smooth());
    }

    fn draw_night(&self, canvas: &mut Canvas) {
        const GLOW: ImageStyle = ImageStyle::new().centered().scaled(6.0).smooth();
        let lamp = GLOW.tinted(LAMP).blended(Blend::Add);

        let mut light = Canvas::new(canvas.width(), canvas.height());
        light.clear(NIGHT);
        let mut world = light.through(&self.camera);
        world.draw_image_with(&self.glow, self.position, lamp);

        let darken = ImageStyle::new().blended(Blend::Multiply);
        canvas.draw_canvas(&light, Vec2::ZERO, darken);
    }

    fn draw_minimap(&self, canvas: &mut Canvas) {
        let mut far_away = Camera::default();
        far_away.set_zoom(0.1);

        let mut map = Canvas::transparent(128, 72);
        let mut world = map.through(&far_away);
        world.fill_rounded_rect(self.level(), 60.0, Color::hex(0x3f7a45));
        world.stroke_rect(self.camera.visible(SCREEN), 10.0, Color::CREAM);
        world.fill_circle(self.position, 30.0, Color::YELLOW);

        canvas.draw_canvas(&map, vec2(10.0, 10.0), ImageStyle::new().faded(0.8));
    }
}

impl Game for NightWalk {
    fn update(&mut self, ctx: &mut Context) {
        let held = |key| f32::from(ctx.input.is_down(key));
        let direction = vec2(
            held(Key::ArrowRight) - held(Key::ArrowLeft),
            held(Key::ArrowDown) - held(Key::ArrowUp),
        );
        if direction.x != 0.0 {
            self.faces_left = direction.x < 0.0;
        }
        if direction != Vec2::ZERO {
            self.boar.update(ctx.dt);
            self.position += direction.normalize() * SPEED * ctx.dt;
            self.position = self.position.clamp(Vec2::ZERO, self.meadow.size());
        }
        self.move_camera(ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        self.draw_world(canvas);
        self.draw_night(canvas);
        self.draw_minimap(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Night walk", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, NightWalk::new)
}
