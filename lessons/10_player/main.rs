//! Teyvat Survivor begins: a hero who flies around a meadow.
//! New: held keys, unit vectors and facing. Atlas and Animation now come
//! from `shared`.
//! Controls: WASD or the arrows. Hold N to see the fast diagonal.
//! Parent: 09_atlas_flyweight

mod art;
mod figure;
mod player;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use art::Art;
use player::Player;

const SCREEN: Vec2 = vec2(1280.0, 720.0);

struct Survivor {
    art: Art,
    player: Player,
}

impl Survivor {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            player: Player::new(&art),
            art,
        })
    }
}

impl Game for Survivor {
    fn update(&mut self, ctx: &mut Context) {
        self.player.update(ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.meadow, Vec2::ZERO);
        self.player.draw(canvas);
        canvas.draw_controls("WASD or arrows: move · Hold N: the fast diagonal");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("player", self.player.body.position);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Teyvat Survivor", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Survivor::new)
}
