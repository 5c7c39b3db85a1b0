//! A game as several screens, of which one is in charge at a time.

use std::fmt::Debug;

use super::game::{Context, Game};
use super::watch::Watch;
use crate::primitives::graphics::canvas::Canvas;

/// One screen of a game. `Id` is the game's own enum of its scenes, and `Data`
/// is whatever they hand on to each other.
pub trait Scene<Id, Data> {
    /// Takes charge. A scene is built once and entered many times, so this is
    /// the place to clear away the last visit.
    fn enter(&mut self, _ctx: &mut Context, _data: &Data) {}

    /// Reads the input and moves on by `ctx.dt` seconds. To leave, it returns
    /// the scene that should come next.
    fn update(&mut self, ctx: &mut Context) -> Option<Id>;

    /// Paints the whole picture.
    fn draw(&self, canvas: &mut Canvas);

    /// Gives up charge, and writes down what later scenes should know.
    fn exit(&mut self, _ctx: &mut Context, _data: &mut Data) {}

    /// Reports watch values, such as `scene`, while this scene is in charge.
    fn watch(&self, _watch: &mut Watch) {}

    /// Outlines the shapes that collide, when the inspector is open.
    fn draw_hitboxes(&self, _canvas: &mut Canvas) {}
}

/// Owns the scenes and their data, and is a [`Game`] that plays the current one.
///
/// ```
/// use shared::{Canvas, Color, Context, Game, Scene, SceneManager};
///
/// #[derive(Debug, Clone, Copy, PartialEq)]
/// enum Light {
///     Stop,
///     Go,
/// }
///
/// struct Lamp(Color, Light);
///
/// impl Scene<Light, ()> for Lamp {
///     fn update(&mut self, _ctx: &mut Context) -> Option<Light> {
///         Some(self.1)
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.clear(self.0);
///     }
/// }
///
/// let ctx = &mut Context::new(0, 60);
/// let mut lights = SceneManager::new(ctx, (), Light::Stop, Lamp(Color::RED, Light::Go))
///     .with(Light::Go, Lamp(Color::GREEN, Light::Stop));
/// lights.update(ctx);
/// assert_eq!(lights.current(), Light::Go);
/// ```
pub struct SceneManager<Id, Data> {
    scenes: Vec<(Id, Box<dyn Scene<Id, Data>>)>,
    /// The place in `scenes` of the one in charge.
    index: usize,
    data: Data,
}

impl<Id: Copy + PartialEq + Debug, Data> SceneManager<Id, Data> {
    /// Enters the `first` scene, which is known as `id`.
    pub fn new(
        ctx: &mut Context,
        data: Data,
        id: Id,
        mut first: impl Scene<Id, Data> + 'static,
    ) -> Self {
        first.enter(ctx, &data);
        Self {
            scenes: vec![(id, Box::new(first))],
            index: 0,
            data,
        }
    }

    /// Adds a scene, which waits until another asks for `id`.
    ///
    /// # Panics
    /// If `id` already has a scene.
    pub fn with(mut self, id: Id, scene: impl Scene<Id, Data> + 'static) -> Self {
        assert!(self.find(id).is_none(), "two scenes were added as {id:?}");
        self.scenes.push((id, Box::new(scene)));
        self
    }

    /// Which scene is in charge.
    pub fn current(&self) -> Id {
        self.scenes[self.index].0
    }

    fn find(&self, wanted: Id) -> Option<usize> {
        self.scenes.iter().position(|(id, _)| *id == wanted)
    }

    fn switch_to(&mut self, id: Id, ctx: &mut Context) {
        let Some(next) = self.find(id) else {
            panic!("no scene was added as {id:?}: add one with `SceneManager::with`");
        };
        self.scenes[self.index].1.exit(ctx, &mut self.data);
        self.index = next;
        self.scenes[self.index].1.enter(ctx, &self.data);
    }
}

impl<Id: Copy + PartialEq + Debug, Data> Game for SceneManager<Id, Data> {
    fn update(&mut self, ctx: &mut Context) {
        // The new scene's first update is the next one, so the key that ended
        // the old scene does not act twice.
        if let Some(next) = self.scenes[self.index].1.update(ctx) {
            self.switch_to(next, ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes[self.index].1.draw(canvas);
    }

    fn watch(&self, watch: &mut Watch) {
        self.scenes[self.index].1.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.scenes[self.index].1.draw_hitboxes(canvas);
    }
}
