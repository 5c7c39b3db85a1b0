//! Scenes and their manager, built by hand.

use shared::{Canvas, Context, Game, Watch};

#[derive(Clone, Copy)]
pub enum SceneId {
    Title,
    Patrol,
}

pub trait Scene {
    fn enter(&mut self, _ctx: &mut Context) {}
    /// Reads the input and moves on. To leave, returns where to go.
    fn update(&mut self, ctx: &mut Context) -> Option<SceneId>;
    fn draw(&self, canvas: &mut Canvas);
    fn exit(&mut self, _ctx: &mut Context) {}
    fn watch(&self, watch: &mut Watch);
}

pub struct SceneManager {
    /// In the same order as `SceneId`.
    scenes: [Box<dyn Scene>; 2],
    current: SceneId,
}

impl SceneManager {
    pub fn new(ctx: &mut Context, mut scenes: [Box<dyn Scene>; 2]) -> Self {
        let current = SceneId::Title;
        scenes[current as usize].enter(ctx);
        Self { scenes, current }
    }
}

impl Game for SceneManager {
    fn update(&mut self, ctx: &mut Context) {
        if let Some(next) = self.scenes[self.current as usize].update(ctx) {
            self.scenes[self.current as usize].exit(ctx);
            self.current = next;
            self.scenes[self.current as usize].enter(ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes[self.current as usize].draw(canvas);
    }

    fn watch(&self, watch: &mut Watch) {
        self.scenes[self.current as usize].watch(watch);
    }
}
