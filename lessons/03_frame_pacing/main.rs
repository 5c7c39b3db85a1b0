//! The circle gains a moon, which should go round once in two seconds.
//! New: a loop that runs by itself, and four ways to pace it.
//! Controls: move the mouse. 1 to 4 choose the pacing; H makes frames heavy.
//! Parent: 02_mouse_circle

mod pacer;
mod world;

use std::time::Instant;

use shared::runner::{event_loop, window_size};
use shared::{Canvas, Presenter};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use pacer::Pacer;
use world::World;

struct App {
    world: World,
    pacer: Pacer,
    canvas: Canvas,
    /// `None` until winit is ready for us to open the window.
    presenter: Option<Presenter>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes()
            .with_title("Frame pacing")
            .with_inner_size(window_size(event_loop, &self.canvas));
        let window = event_loop.create_window(attributes).expect("a window");
        let presenter = Presenter::new(window, &self.canvas).unwrap_or_else(|error| error.exit());
        self.presenter = Some(presenter);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(presenter) = &mut self.presenter else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            // A "synthetic" press is a key that was already down in another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                if let PhysicalKey::Code(key) = event.physical_key
                    && event.state.is_pressed()
                    && !event.repeat
                {
                    self.pacer.press(key);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.world.point_at(presenter.to_canvas(position));
            }
            WindowEvent::RedrawRequested => {
                for _ in 0..self.pacer.begin_frame() {
                    self.world.update();
                }
                self.world.draw(&mut self.canvas);
                self.pacer.draw(&mut self.canvas);
                show(presenter, &mut self.canvas);
                self.pacer.end_frame();
            }
            _ => {}
        }
    }

    /// winit calls this whenever the event queue has run dry.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let due = self.pacer.next_frame();
        if Instant::now() < due {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        } else if let Some(presenter) = &self.presenter {
            presenter.window().request_redraw();
            event_loop.set_control_flow(ControlFlow::Wait);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Dropping the presenter closes its window.
        self.presenter = None;
    }
}

fn show(presenter: &mut Presenter, canvas: &mut Canvas) {
    if let Err(error) = presenter.present(canvas) {
        error.exit();
    }
}

fn main() {
    let mut app = App {
        world: World::new(),
        pacer: Pacer::new(),
        canvas: Canvas::new(1280, 720),
        presenter: None,
    };
    let event_loop = event_loop().unwrap_or_else(|error| error.exit());
    event_loop.run_app(&mut app).expect("a working display");
}
