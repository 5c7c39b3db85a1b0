//! A window with a picture in it.
//! New: everything. Set up, then loop (input, update, draw), then release.
//! Controls: Space adds blue.
//! Parent: none

mod world;

use shared::runner::{event_loop, window_size};
use shared::{Canvas, Presenter};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use world::World;

struct App {
    world: World,
    canvas: Canvas,
    /// `None` until winit is ready for us to open the window.
    presenter: Option<Presenter>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes()
            .with_title("Window")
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
            // The window has come into view. macOS shows nothing drawn before that.
            WindowEvent::Occluded(false) => presenter.window().request_redraw(),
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
                    self.world.press(key);
                    presenter.window().request_redraw();
                }
            }
            WindowEvent::RedrawRequested => {
                self.world.update();
                self.world.draw(&mut self.canvas);
                show(presenter, &mut self.canvas);
            }
            _ => {}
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
        canvas: Canvas::new(1280, 720),
        presenter: None,
    };
    let event_loop = event_loop().unwrap_or_else(|error| error.exit());
    event_loop.run_app(&mut app).expect("a working display");
}
