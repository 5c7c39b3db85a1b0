//! A tile layer's numbers, in any of the six ways that Tiled stores them.
//!
//! The `tiled` crate cannot do this part: it has no XML layers, needs a C
//! compiler for Zstandard, and panics if a layer has too few tiles.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use glam::{IVec2, ivec2};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use ruzstd::decoding::StreamingDecoder;

use super::xml::{attribute, next};
use crate::basics::error::{Error, Result};

/// The most cells in all the tile layers of a map together: 32 layers of 1000×1000.
pub const MAX_CELLS: u64 = 32_000_000;
/// No cell is further from (0, 0), so that sums of them fit an `i32`.
const MAX_DISTANCE: u32 = 1_000_000;

/// A rectangle of cells: a whole layer, or one piece of an infinite layer.
pub struct Chunk {
    first: IVec2,
    count: IVec2,
    /// Tiled's number for each cell, row after row. 0 is an empty cell.
    numbers: Vec<u32>,
}

impl Chunk {
    /// An empty chunk, of the size and place that a `<layer>` or a `<chunk>` gives.
    pub fn new(element: &BytesStart) -> Result<Self> {
        let number = |name| match attribute::<i32>(element, name)?.unwrap_or(0) {
            number if number.unsigned_abs() <= MAX_DISTANCE => Ok(number),
            number => Err(Error::new(format!(
                "{name}=\"{number}\" is over the limit of {MAX_DISTANCE}"
            ))),
        };
        Ok(Self {
            first: ivec2(number("x")?, number("y")?),
            count: ivec2(number("width")?, number("height")?).max(IVec2::ZERO),
            numbers: Vec::new(),
        })
    }

    /// Each cell that has a tile, with its number.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let rows = self.numbers.chunks(self.count.x.max(1) as usize);
        rows.zip(self.first.y..).flat_map(|(row, y)| {
            let cells = row.iter().zip(self.first.x..);
            cells.filter_map(move |(&number, x)| (number != 0).then_some((ivec2(x, y), number)))
        })
    }
}

pub fn too_big() -> Error {
    Error::new(format!(
        "the map is too big: its tile layers may have {MAX_CELLS} cells in all"
    ))
}

/// Reads what is inside one `<data>` element.
pub struct Decoder<'a> {
    encoding: String,
    compression: String,
    /// How many more cells the map may have.
    room: &'a mut u64,
}

impl<'a> Decoder<'a> {
    pub fn new(data: &BytesStart, room: &'a mut u64) -> Result<Self> {
        Ok(Self {
            encoding: attribute(data, "encoding")?.unwrap_or_default(),
            compression: attribute(data, "compression")?.unwrap_or_default(),
            room,
        })
    }

    /// Reads the chunks of an infinite layer, to the end of the `<data>`.
    pub fn read_chunks(&mut self, reader: &mut Reader<&[u8]>) -> Result<Vec<Chunk>> {
        let mut chunks = Vec::new();
        loop {
            match next(reader)? {
                Event::Start(chunk) => chunks.push(self.read(reader, Chunk::new(&chunk)?)?),
                Event::End(_) => return Ok(chunks),
                Event::Text(text) if !text.trim_ascii().is_empty() => {
                    return Err(Error::new("is in an infinite map, but has no chunks"));
                }
                _ => {}
            }
        }
    }

    /// Fills a chunk from the rest of the open element.
    pub fn read(&mut self, reader: &mut Reader<&[u8]>, mut chunk: Chunk) -> Result<Chunk> {
        let IVec2 { x, y } = chunk.count;
        let expected = x as u64 * y as u64;
        *self.room = self.room.checked_sub(expected).ok_or_else(too_big)?;

        let mut text = String::new();
        loop {
            match next(reader)? {
                Event::Text(more) => text += &String::from_utf8_lossy(&more),
                Event::Start(tile) => {
                    chunk.numbers.push(attribute(&tile, "gid")?.unwrap_or(0));
                    reader.read_to_end(tile.name()).map_err(Error::new)?;
                }
                Event::End(_) => break,
                _ => {}
            }
        }
        match &*self.encoding {
            "" => {}
            "csv" => chunk.numbers = from_csv(&text)?,
            "base64" => chunk.numbers = self.decode_base64(&text, expected)?,
            other => {
                return Err(Error::new(format!(
                    "the encoding {other:?} is not supported"
                )));
            }
        }
        if chunk.numbers.len() as u64 != expected {
            let amount = if chunk.numbers.len() as u64 > expected {
                "many"
            } else {
                "few"
            };
            return Err(Error::new(format!(
                "has too {amount} tiles for {x}×{y} cells"
            )));
        }
        Ok(chunk)
    }

    fn decode_base64(&self, text: &str, expected: u64) -> Result<Vec<u32>> {
        let text: String = text.split_ascii_whitespace().collect();
        let packed = BASE64_STANDARD.decode(text).map_err(damaged)?;
        let packed = packed.as_slice();
        let source: Box<dyn Read> = match &*self.compression {
            "" => Box::new(packed),
            "gzip" => Box::new(GzDecoder::new(packed)),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "zstd" => Box::new(StreamingDecoder::new(packed).map_err(damaged)?),
            other => {
                return Err(Error::new(format!(
                    "the compression {other:?} is not supported"
                )));
            }
        };
        // One tile more than expected is enough to know that there are too many.
        let mut bytes = Vec::new();
        let mut source = source.take(4 * (expected + 1));
        source.read_to_end(&mut bytes).map_err(damaged)?;
        let (numbers, _) = bytes.as_chunks();
        Ok(numbers.iter().copied().map(u32::from_le_bytes).collect())
    }
}

fn from_csv(text: &str) -> Result<Vec<u32>> {
    let parse = |number: &str| number.trim_ascii().parse().map_err(damaged);
    text.trim_ascii().split_terminator(',').map(parse).collect()
}

fn damaged(problem: impl std::fmt::Display) -> Error {
    Error::about("its tiles are damaged", problem)
}
