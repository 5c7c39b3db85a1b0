//! The gaps between pairs of letters in a modern font. It keeps them in its GPOS
//! table, and ab_glyph reads only the older `kern` table.

use std::collections::BTreeSet;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// Each list is one *lookup*: the first of its tables that knows a pair decides.
pub struct Kerning(Vec<Vec<PairAdjustment<'static>>>);

impl Kerning {
    /// `None` if the font has no kerning of this kind.
    pub fn of(face: &Face<'static>) -> Option<Self> {
        let gpos = face.tables().gpos?;
        let features = gpos.features.into_iter();
        let kerning = features.filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
        // Each script has a feature of its own, and they share their lookups.
        let indices: BTreeSet<u16> = kerning.flat_map(|feature| feature.lookup_indices).collect();

        let lookups = indices.iter().filter_map(|&index| gpos.lookups.get(index));
        let pairs = |table| match table {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        };
        let lookups = lookups.map(|it| it.subtables.into_iter().filter_map(pairs).collect());
        (!indices.is_empty()).then(|| Self(lookups.collect()))
    }

    /// In the font's own units.
    pub fn between(&self, left: u16, right: u16) -> f32 {
        let in_table = |table| adjustment(table, GlyphId(left), GlyphId(right));
        let found = self.0.iter().filter_map(|it| it.iter().find_map(in_table));
        found.map(f32::from).sum()
    }
}

fn adjustment(table: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let index = table.coverage().get(left)?;
    let (first, _) = match table {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 {
            classes, matrix, ..
        } => matrix.get((classes.0.get(left), classes.1.get(right)))?,
    };
    Some(first.x_advance)
}
