// Fills the viewport with a picture. Each pixel takes the nearest colour, unmixed.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Point {
    @builtin(position) position: vec4<f32>,
    // From (0, 0) at the top left to (1, 1) at the bottom right.
    @location(0) share: vec2<f32>,
}

@vertex
fn corner(@builtin(vertex_index) index: u32) -> Point {
    let share = vec2(f32(index % 2u), f32(index / 2u));
    return Point(vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0), share);
}

@fragment
fn color(point: Point) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    return textureLoad(picture, vec2<i32>(point.share * size), 0);
}
