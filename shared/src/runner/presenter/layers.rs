//! Having the graphics card put a picture on exact pixels of the window.
//!
//! pixels can draw only one picture. Its own `PixelPerfect` mode also loses a
//! column when the border has an odd width.

use pixels::wgpu::util::{DeviceExt, TextureDataOrder};
use pixels::{PixelsContext, wgpu};

use super::frame::Overlay;
use super::viewport::Viewport;

/// Without `Srgb` in the names, the card mixes colours as the processor does.
pub const PICTURE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const WINDOW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

pub fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let shader = device.create_shader_module(wgpu::include_wgsl!("layers.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: &shader,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: &shader,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: WINDOW_FORMAT,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

/// A picture on the card, and where it goes.
pub struct Layer {
    texture: wgpu::Texture,
    /// Left, top, width and height.
    place: [u32; 4],
    /// What becomes of all that the window held before.
    below: wgpu::LoadOp<wgpu::Color>,
}

impl Layer {
    /// The canvas, which pixels has uploaded, with black around it.
    pub fn canvas(context: &PixelsContext, view: Viewport) -> Self {
        Self {
            texture: context.texture.clone(),
            place: [view.left, view.top, view.width, view.height],
            below: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
        }
    }

    pub fn overlay(context: &PixelsContext, overlay: &Overlay) -> Self {
        let description = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: overlay.width,
                height: overlay.height,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: PICTURE_FORMAT,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        Self {
            texture: context.device.create_texture_with_data(
                &context.queue,
                &description,
                TextureDataOrder::default(),
                bytemuck::cast_slice(&overlay.pixels),
            ),
            place: [overlay.left, overlay.top, overlay.width, overlay.height],
            below: wgpu::LoadOp::Load,
        }
    }

    pub fn draw(
        &self,
        device: &wgpu::Device,
        pipeline: &wgpu::RenderPipeline,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) {
        let picture = self.texture.create_view(&Default::default());
        let inputs = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&picture),
            }],
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: self.below,
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        let [left, top, width, height] = self.place.map(|length| length as f32);
        pass.set_viewport(left, top, width, height, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &inputs, &[]);
        pass.draw(0..4, 0..1);
    }
}
