//! A balloon with your name on it: typed text, the wheel, a gamepad and the window.

use std::process::ExitCode;

use shared::{
    Canvas, Color, Config, Context, Game, Key, Mouse, Pad, Result, Stick, TextStyle, Vec2, Watch,
    vec2,
};

const SIZE: Vec2 = vec2(640.0, 360.0);
/// In pixels a second, with the stick pushed all the way.
const SPEED: f32 = 200.0;
const COLORS: [Color; 3] = [Color::RED, Color::GREEN, Color::BLUE];
const LABEL: TextStyle = TextStyle::new(24.0, Color::CREAM).centered();

struct Balloon {
    name: String,
    is_named: bool,
    position: Vec2,
    radius: f32,
    color: usize,
    hint: String,
    pointer: Option<Vec2>,
}

impl Balloon {
    fn new(ctx: &mut Context) -> Result<Self> {
        ctx.window.set_pointer_visible(false);
        Ok(Self {
            name: String::new(),
            is_named: false,
            position: SIZE / 2.0,
            radius: 60.0,
            color: 0,
            hint: "Type a name, and press Enter".to_owned(),
            pointer: None,
        })
    }

    fn ask_name(&mut self, ctx: &mut Context) {
        ctx.input.type_into(&mut self.name, 12);
        self.is_named = ctx.input.was_pressed(Key::Enter) || ctx.input.was_pressed(Pad::Start);
    }

    fn fly(&mut self, ctx: &mut Context) {
        self.position += ctx.input.stick(0, Stick::Left) * SPEED * ctx.dt;
        self.position = self.position.clamp(Vec2::ZERO, SIZE);
        self.radius = (self.radius + 5.0 * ctx.input.wheel().y).clamp(20.0, 150.0);
        if ctx.input.was_pressed(Mouse::Middle) || ctx.input.was_pressed(Pad::South) {
            self.color = (self.color + 1) % COLORS.len();
        }
    }

    fn switch_fullscreen(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyQ) {
            ctx.window.set_fullscreen(!ctx.input.is_fullscreen());
        }
        self.hint = format!("{}: fullscreen", ctx.input.key_name(Key::KeyQ));
    }
}

impl Game for Balloon {
    fn update(&mut self, ctx: &mut Context) {
        self.pointer = ctx.input.hover();
        if self.is_named {
            self.fly(ctx);
            self.switch_fullscreen(ctx);
        } else {
            self.ask_name(ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        canvas.fill_circle(self.position, self.radius, COLORS[self.color]);
        canvas.draw_text(&self.name, self.position - vec2(0.0, 12.0), LABEL);
        canvas.draw_text(&self.hint, vec2(SIZE.x / 2.0, 320.0), LABEL);
        if let Some(pointer) = self.pointer {
            canvas.fill_circle(pointer, 4.0, Color::YELLOW);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("name", &self.name);
        watch.add("hint", &self.hint);
        watch.add_point("balloon", self.position);
        watch.add("radius", self.radius);
        watch.add("color", self.color);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Balloon", SIZE.x as u32, SIZE.y as u32);
    shared::run(config, Balloon::new)
}
