//! The colours of every game. Make others from these with [`Color`]'s methods.

use crate::Color;

/// Pupils, and the darkest lines.
pub const INK: Color = Color::hex(0x2b1a24);
/// The light that falls on everything.
pub const SUNLIGHT: Color = Color::hex(0xfffbd6);
/// Glints and the whites of eyes.
pub const WHITE: Color = Color::hex(0xffffff);
/// Parchment, smoke and lettering.
pub const CREAM: Color = Color::hex(0xfff3d6);
/// Faces.
pub const PEACH: Color = Color::hex(0xffdfb4);
/// Cheeks, snouts and blossom.
pub const PINK: Color = Color::hex(0xf79a9a);
/// Scarves, toadstools and player one.
pub const RED: Color = Color::hex(0xe8503f);
/// Flame.
pub const ORANGE: Color = Color::hex(0xf7922e);
/// Petals, suns and logos.
pub const GOLD: Color = Color::hex(0xffcf3f);
/// Paths and rope.
pub const SAND: Color = Color::hex(0xe8c98a);
/// Planks.
pub const WOOD: Color = Color::hex(0xc4854a);
/// Trunks, soil and fur.
pub const BARK: Color = Color::hex(0x8a5638);
/// Peas and new shoots.
pub const LIME: Color = Color::hex(0xb5e04e);
/// Lawns.
pub const GRASS: Color = Color::hex(0x8cc459);
/// Foliage.
pub const LEAF: Color = Color::hex(0x55a845);
/// Deep foliage.
pub const PINE: Color = Color::hex(0x2f7d55);
/// Cloth and water.
pub const TEAL: Color = Color::hex(0x35b3ac);
/// Frost, wings and the horizon.
pub const ICE: Color = Color::hex(0xc9f1fb);
/// The sky overhead.
pub const SKY: Color = Color::hex(0x74c6ee);
/// Player two.
pub const BLUE: Color = Color::hex(0x3f86dd);
/// Magic.
pub const VIOLET: Color = Color::hex(0x8a5cc8);
/// Night.
pub const DUSK: Color = Color::hex(0x3d3470);
/// Rocks and steel.
pub const STONE: Color = Color::hex(0xa9aeb8);
