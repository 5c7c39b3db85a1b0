//! A garden made in Tiled. Walk with the arrow keys, and take the coins.

use std::process::ExitCode;

use shared::{
    Camera, Canvas, Color, Config, Context, Folder, Game, Key, Rect, Result, TileMap, Vec2, Watch,
    embed, vec2,
};

pub static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/book/samples/tile_map");
const SCREEN: Vec2 = vec2(320.0, 180.0);

pub struct Garden {
    map: TileMap,
    camera: Camera,
    player: Rect,
    speed: f32,
    coins: u32,
}

impl Garden {
    pub fn new() -> Result<Self> {
        let map = TileMap::load(&ASSETS, "maps/garden.tmx")?;
        let player = map.object("Player")?;
        Ok(Self {
            player: player.rect,
            speed: player.properties.get("speed")?,
            camera: Camera::default(),
            coins: 0,
            map,
        })
    }

    /// Moves along one axis, and stops at the first wall. Returns whether it hit one.
    fn walk(&mut self, step: Vec2) -> bool {
        self.player.position += step;
        let walls = self.map["Walls"].tiles_touching(self.player);
        let Some(wall) = walls.first() else {
            return false;
        };
        let before = wall.rect.position - self.player.size;
        let after = wall.rect.position + wall.rect.size;
        let position = &mut self.player.position;
        if step.x != 0.0 {
            position.x = if step.x > 0.0 { before.x } else { after.x };
        } else if step.y != 0.0 {
            position.y = if step.y > 0.0 { before.y } else { after.y };
        }
        true
    }

    fn take_coins(&mut self) {
        for coin in self.map["Coins"].tiles_touching(self.player) {
            self.map["Coins"].remove(coin.cell);
            self.coins += 1;
        }
    }
}

impl Game for Garden {
    fn update(&mut self, ctx: &mut Context) {
        let held = |key: Key| f32::from(ctx.input.is_down(key));
        let across = held(Key::ArrowRight) - held(Key::ArrowLeft);
        let down = held(Key::ArrowDown) - held(Key::ArrowUp);
        let step = vec2(across, down).normalize_or_zero() * self.speed * ctx.dt;
        self.walk(vec2(step.x, 0.0));
        self.walk(vec2(0.0, step.y));
        self.take_coins();

        self.map.update(ctx.dt);
        self.camera.center_on(self.player.center(), SCREEN);
        self.camera.keep_inside(self.map.bounds(), SCREEN);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.map.draw(canvas, &self.camera);
        let center = self.camera.to_screen(self.player.center());
        canvas.fill_circle(center, 7.0, Color::INK);
        canvas.fill_circle(center, 6.0, Color::RED);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("player", self.player.position);
        watch.add("coins", self.coins);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Garden", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, |_| Garden::new())
}
