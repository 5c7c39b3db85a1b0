//! The scene manager: who is told what, and in which order.

use std::sync::mpsc::{Receiver, Sender, channel};

use shared::{Canvas, Color, Context, Event, Game, Key, Scene, SceneManager, Value, Watch};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Id {
    Hall,
    Cellar,
    Attic,
}

/// A scene that tells of every call. Space leaves by its one door, and each
/// visit adds a coin to the purse that the scenes hand on.
struct Room {
    id: Id,
    door: Id,
    color: Color,
    visits: u32,
    diary: Sender<String>,
}

impl Room {
    fn note(&self, what: &str) {
        self.diary.send(format!("{:?} {what}", self.id)).unwrap();
    }
}

impl Scene<Id, u32> for Room {
    fn enter(&mut self, _ctx: &mut Context, coins: &u32) {
        self.visits += 1;
        self.note(&format!("enter with {coins}"));
    }

    fn update(&mut self, ctx: &mut Context) -> Option<Id> {
        self.note("update");
        ctx.input.was_pressed(Key::Space).then_some(self.door)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(self.color);
    }

    fn exit(&mut self, _ctx: &mut Context, coins: &mut u32) {
        *coins += 1;
        self.note("exit");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("visits", self.visits);
    }
}

struct House {
    scenes: SceneManager<Id, u32>,
    ctx: Context,
    diary: Receiver<String>,
}

impl House {
    /// A hall with a door to `door`, and a cellar with a door to the hall.
    fn with_door_to(door: Id) -> Self {
        let (sender, diary) = channel();
        let room = |id, door, color| Room {
            id,
            door,
            color,
            visits: 0,
            diary: sender.clone(),
        };
        let mut ctx = Context::new(0, 60);
        let scenes = SceneManager::new(&mut ctx, 0, Id::Hall, room(Id::Hall, door, Color::RED))
            .with(Id::Cellar, room(Id::Cellar, Id::Hall, Color::BLUE));
        Self { scenes, ctx, diary }
    }

    fn update(&mut self) {
        self.scenes.update(&mut self.ctx);
        self.ctx.input.end_update();
    }

    fn tap_space(&mut self) {
        self.ctx.input.apply(Event::Pressed(Key::Space.into()));
        self.ctx.input.apply(Event::Released(Key::Space.into()));
        self.update();
    }

    /// The calls made since this was last asked.
    fn calls(&self) -> Vec<String> {
        self.diary.try_iter().collect()
    }
}

#[test]
fn only_the_first_scene_is_entered_and_updated() {
    let mut house = House::with_door_to(Id::Cellar);
    house.update();
    assert_eq!(house.calls(), ["Hall enter with 0", "Hall update"]);
}

#[test]
fn the_old_scene_writes_before_the_new_one_reads() {
    let mut house = House::with_door_to(Id::Cellar);
    house.tap_space();
    assert_eq!(
        house.calls(),
        [
            "Hall enter with 0",
            "Hall update",
            "Hall exit",
            "Cellar enter with 1"
        ]
    );
}

#[test]
fn one_press_goes_through_one_door() {
    let mut house = House::with_door_to(Id::Cellar);
    house.tap_space();
    house.update();
    assert_eq!(house.scenes.current(), Id::Cellar);
}

#[test]
fn the_current_scene_is_the_one_drawn() {
    let mut house = House::with_door_to(Id::Cellar);
    let mut canvas = Canvas::new(1, 1);
    house.tap_space();
    house.scenes.draw(&mut canvas);
    assert_eq!(canvas.pixel(0, 0), Some(Color::BLUE));
}

#[test]
fn a_scene_lives_on_between_visits() {
    let mut house = House::with_door_to(Id::Cellar);
    house.tap_space();
    house.tap_space();
    let mut watch = Watch::default();
    house.scenes.watch(&mut watch);
    assert_eq!(watch.get("visits"), Some(&Value::from(2)));
}

#[test]
fn a_scene_restarts_by_asking_for_itself() {
    let mut house = House::with_door_to(Id::Hall);
    house.tap_space();
    assert_eq!(house.calls()[2..], ["Hall exit", "Hall enter with 1"]);
}

#[test]
#[should_panic = "no scene was added as Attic"]
fn asking_for_a_scene_that_was_never_added_names_it() {
    House::with_door_to(Id::Attic).tap_space();
}
