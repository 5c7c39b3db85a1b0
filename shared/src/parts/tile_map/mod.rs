//! Levels made in Tiled.

/// A map.
pub struct TileMap;
