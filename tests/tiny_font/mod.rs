//! A TTF file with two letters, built here so that its every pixel is known.
//!
//! It is a pixel font of size 8, with 100 units to a pixel. A line is 8 pixels
//! above the baseline and 2 below. `A` is a block of 4×6 and `V` is a triangle
//! of that size. Each advances by 5, and the pair `AV` is 1 closer.

pub type Table = (&'static [u8; 4], Vec<u8>);

fn words(numbers: &[i32]) -> Vec<u8> {
    let word = |&number: &i32| (number as u16).to_be_bytes();
    numbers.iter().flat_map(word).collect()
}

/// One shape, from the steps between its corners.
pub fn glyph(across: [i32; 4], up: [i32; 4]) -> Vec<u8> {
    let header = [1, 0, 0, 400, 600, 3, 0, 0x0101, 0x0101];
    words(&[&header[..], &across, &up].concat())
}

/// All but the kerning.
pub fn tables() -> Vec<Table> {
    let block = glyph([0, 0, 400, 0], [0, 600, 0, -600]);
    let triangle = glyph([200, -200, 400, -200], [0, 600, 0, -600]);
    let (mut head, mut hhea) = ([0; 27], [0; 18]);
    (head[0], head[9]) = (1, 800);
    (hhea[0], hhea[2], hhea[3], hhea[17]) = (1, 800, -200, 3);
    // Every character from A to V, of which only the first and the last have a glyph.
    let mut glyphs = [0; 22];
    (glyphs[0], glyphs[21]) = (1, 2);
    let cmap = [&[0, 1, 0, 3, 0, 12, 6, 54, 0, 65, 22][..], &glyphs].concat();
    vec![
        (b"cmap", words(&cmap)),
        (b"glyf", [block, triangle].concat()),
        (b"head", words(&head)),
        (b"hhea", words(&hhea)),
        (b"hmtx", words(&[500, 0, 500, 0, 500, 0])),
        (b"loca", words(&[0, 0, 17, 34])),
        (b"maxp", words(&[0, 0x5000, 3])),
    ]
}

/// The kerning, as older fonts store it.
pub fn kern() -> Table {
    (b"kern", words(&[0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100]))
}

/// The same kerning, as newer fonts store it.
pub fn gpos() -> Table {
    let header_and_no_scripts = [1, 0, 10, 12, 26, 0];
    let feature_named_kern = [1, 0x6b65, 0x726e, 8, 0, 1, 0];
    let lookup = [1, 4, 2, 0, 1, 8];
    let pairs = [1, 12, 4, 0, 1, 18, 1, 1, 1, 1, 2, -100];
    let parts: [&[i32]; 4] = [&header_and_no_scripts, &feature_named_kern, &lookup, &pairs];
    (b"GPOS", words(&parts.concat()))
}

pub fn file(tables: Vec<Table>) -> Vec<u8> {
    after(Vec::new(), tables)
}

/// A TTC file that holds the one font.
pub fn collection(tables: Vec<Table>) -> Vec<u8> {
    after(
        [&b"ttcf"[..], &words(&[1, 0, 0, 1, 0, 16])].concat(),
        tables,
    )
}

fn after(mut file: Vec<u8>, mut tables: Vec<Table>) -> Vec<u8> {
    tables.sort();
    file.extend(words(&[1, 0, tables.len() as i32, 0, 0, 0]));
    let mut offset = file.len() + 16 * tables.len();
    for (name, bytes) in &tables {
        file.extend(*name);
        file.extend(words(&[0, 0, 0, offset as i32, 0, bytes.len() as i32]));
        offset += bytes.len();
    }
    file.extend(tables.into_iter().flat_map(|(_, bytes)| bytes));
    file
}
