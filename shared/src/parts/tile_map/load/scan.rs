//! A first pass over each of Tiled's files. It takes out the tile layers'
//! numbers, and stops what would crash or confuse the `tiled` crate.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer};

use super::cells::{Chunk, Decoder, MAX_CELLS};
use super::xml::{attribute, next};
use crate::basics::error::{Error, Result};

/// How deep elements may be inside each other. Each level takes room on the stack.
const MAX_DEPTH: usize = 32;
/// The largest values that a tileset may have. `tiled` makes room for each tile.
const TILESET_LIMITS: [(&str, u32); 5] = [
    ("tilecount", 300_000),
    ("tilewidth", 8192),
    ("tileheight", 8192),
    ("margin", 8192),
    ("spacing", 8192),
];

/// What the first pass keeps of a map.
#[derive(Default)]
pub struct Numbers {
    /// The number of the first tile of each tileset.
    pub first_numbers: Vec<u32>,
    /// The cells of each tile layer, in the order of the file.
    pub layers: Vec<Vec<Chunk>>,
}

/// Returns the XML that is left for `tiled`, and what was taken out of it.
pub fn scan(bytes: &[u8]) -> Result<(Vec<u8>, Numbers)> {
    let text =
        str::from_utf8(bytes).map_err(|_| Error::new("is not a TMX, TSX or TX file in UTF-8"))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.trim_start().starts_with('{') {
        return Err(Error::new(
            "Tiled's JSON files are not supported: save it as TMX, TSX or TX",
        ));
    }
    let mut reader = Reader::from_str(&text);
    reader.expand_empty_elements(true);
    let mut writer = Writer::new(Vec::new());
    let mut scanner = Scanner {
        open: Vec::new(),
        numbers: Numbers::default(),
        room: MAX_CELLS,
    };
    loop {
        let kept = match next(&mut reader)? {
            Event::Start(element) => scanner.enter(element, &mut reader)?,
            other => Some(other),
        };
        let Some(event) = kept else { continue };
        writer.write_event(&event).map_err(Error::new)?;
        if matches!(event, Event::End(_)) {
            scanner.open.pop();
            if scanner.open.is_empty() {
                return Ok((writer.into_inner(), scanner.numbers));
            }
        }
    }
}

struct Scanner<'a> {
    /// The elements that have started and not ended.
    open: Vec<BytesStart<'a>>,
    numbers: Numbers,
    room: u64,
}

impl<'a> Scanner<'a> {
    /// Returns what `tiled` gets for the start of an element, if anything.
    fn enter(
        &mut self,
        mut element: BytesStart<'a>,
        reader: &mut Reader<&[u8]>,
    ) -> Result<Option<Event<'a>>> {
        check(&element)?;
        let name = element.name();
        match name.as_ref() {
            b"tileset" if self.open.len() == 1 => {
                let first = attribute::<u32>(&element, "firstgid")?;
                self.numbers.first_numbers.extend(first);
                // `tiled` would take this element's end tag for the end of the map.
                if attribute::<String>(&element, "source")?.is_some() {
                    reader.read_to_end(name).map_err(Error::new)?;
                    return Ok(Some(Event::Empty(element)));
                }
            }
            b"layer" if holds_layers(&self.open) => self.numbers.layers.push(Vec::new()),
            // Tiled 1.9 writes `class` for `type`, and `tiled` would let a template overrule it.
            b"object" if attribute::<String>(&element, "type")?.is_none() => {
                if let Some(class) = attribute::<String>(&element, "class")? {
                    element.push_attribute(("type", &*class));
                }
            }
            b"data" => {
                self.read_data(&element, reader)?;
                return Ok(None);
            }
            _ if is_unwanted(&element)? => {
                reader.read_to_end(name).map_err(Error::new)?;
                return Ok(None);
            }
            _ => {}
        }
        self.open.push(element.clone());
        if self.open.len() > MAX_DEPTH {
            return Err(Error::new(format!("is nested over {MAX_DEPTH} deep")));
        }
        Ok(Some(Event::Start(element)))
    }

    fn read_data(&mut self, data: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<()> {
        let (layer, chunks) = match (self.open.split_last(), self.numbers.layers.last_mut()) {
            (Some((layer, outer)), Some(chunks))
                if layer.name().as_ref() == b"layer" && holds_layers(outer) =>
            {
                (layer, chunks)
            }
            _ => {
                return Err(Error::new(
                    "pictures stored inside the file are not supported",
                ));
            }
        };
        let name: String = attribute(layer, "name")?.unwrap_or_default();
        let mut decoder = Decoder::new(data, &mut self.room)?;
        let read = if attribute(&self.open[0], "infinite")? == Some(1) {
            decoder.read_chunks(reader)
        } else {
            Chunk::new(layer).and_then(|whole| Ok(vec![decoder.read(reader, whole)?]))
        };
        *chunks = read.map_err(|problem| Error::about(format!("layer {name:?}"), problem))?;
        Ok(())
    }
}

/// Whether `tiled` looks for layers inside these elements.
fn holds_layers(open: &[BytesStart]) -> bool {
    let is_group = |element: &BytesStart| element.name().as_ref() == b"group";
    open.iter().skip(1).all(is_group)
}

/// Terrain brushes are only for the editor. A colour that is not set counts as no property.
fn is_unwanted(element: &BytesStart) -> Result<bool> {
    let is = |name, value| {
        attribute(element, name).map(|it: Option<String>| it.as_deref() == Some(value))
    };
    Ok(match element.name().as_ref() {
        b"wangsets" => true,
        b"property" | b"item" => is("type", "color")? && is("value", "")?,
        b"image" => is("source", "")?,
        _ => false,
    })
}

fn check(element: &BytesStart) -> Result<()> {
    for name in ["source", "template"] {
        let path: String = attribute(element, name)?.unwrap_or_default();
        if path.starts_with(['/', '\\', ':']) || path.get(1..2) == Some(":") {
            return Err(Error::new(format!(
                "the path {path} is absolute, so it works on one computer only: \
                 move that file into the assets folder, and choose it again in Tiled"
            )));
        }
    }
    if element.name().as_ref() == b"tileset" {
        for (name, limit) in TILESET_LIMITS {
            if attribute(element, name)?.is_some_and(|value: u32| value > limit) {
                return Err(Error::new(format!(
                    "a tileset's {name} is over the limit of {limit}"
                )));
            }
        }
    }
    Ok(())
}
