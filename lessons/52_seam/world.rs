//! Everything on the field, and what they do to each other.

use shared::{Canvas, Color, Context, Rng, Watch, vec2};

use crate::field::ZOOM;
use crate::rock::{self, Rock};
use crate::ship::Ship;

pub struct World {
    pub ship: Ship,
    rocks: Vec<Rock>,
}

impl World {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            ship: Ship::new(),
            rocks: vec![
                Rock::new(vec2(20.0, 20.0), rock::BIG, vec2(8.0, -6.0), rng),
                Rock::new(vec2(100.0, 20.0), rock::BIG, vec2(-5.0, 3.0), rng),
            ],
        }
    }

    pub fn update(&mut self, ctx: &mut Context) {
        self.ship.update(ctx);
        for rock in &mut self.rocks {
            rock.update(ctx.dt);
        }
    }

    pub fn is_ship_hit(&self) -> bool {
        let ship = self.ship.pose.center;
        self.rocks.iter().any(|rock| rock.contains(ship))
    }

    /// The fault: a plain distance knows nothing of the joined edges.
    pub fn is_ship_hit_ignoring_edges(&self) -> bool {
        let ship = self.ship.pose.center;
        let covers = |rock: &Rock| rock.pose.center.distance(ship) < rock.pose.scale;
        self.rocks.iter().any(covers)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for rock in &self.rocks {
            rock.draw(canvas);
        }
        self.ship.draw(canvas);
    }

    pub fn draw_hitboxes(&self, canvas: &mut Canvas) {
        for rock in &self.rocks {
            rock.draw_hitbox(canvas);
        }
        canvas.fill_circle(self.ship.pose.center * ZOOM, 4.0, Color::RED);
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("ship", self.ship.pose.center);
        watch.add("ship.angle", self.ship.pose.angle);
        watch.add("rocks", self.rocks.len());
    }
}
