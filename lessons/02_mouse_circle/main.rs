//! A circle that follows the mouse.
//! New: the event queue, clearing, and drawing out of sight.
//! Controls: move the mouse. C turns clearing off; B shows half-drawn frames.
//! Parent: 01_window

mod world;

use shared::runner::{event_loop, window_size};
use shared::{Canvas, Color, Presenter};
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
            .with_title("Mouse circle")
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
            WindowEvent::CursorMoved { position, .. } => {
                self.world.point_at(presenter.to_canvas(position));
                presenter.window().request_redraw();
            }
            WindowEvent::RedrawRequested => {
                self.world.update();
                if self.world.clears {
                    self.canvas.clear(Color::INK);
                }
                // The fault: letting the player see a frame before it is finished.
                if self.world.flickers {
                    show(presenter, &mut self.canvas);
                }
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
