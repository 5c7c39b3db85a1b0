//! Two small helps for reading XML.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::basics::error::{Error, Result};

/// The next event. The end of the file is an error, since an element is still open.
pub fn next<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Event<'a>> {
    match reader.read_event() {
        Ok(Event::Eof) | Err(quick_xml::Error::UnexpectedEof(_)) => {
            Err(Error::new("unexpected end of file"))
        }
        event => event.map_err(|problem| Error::about("is not correct XML", problem)),
    }
}

/// An attribute of an element, if it has that one.
pub fn attribute<T: FromStr>(element: &BytesStart, name: &str) -> Result<Option<T>> {
    let Some(found) = element.try_get_attribute(name).map_err(Error::new)? else {
        return Ok(None);
    };
    let text = found.unescape_value().map_err(Error::new)?;
    let wrong = |_| Error::new(format!("{name}={text:?} is not a possible value"));
    text.parse().map(Some).map_err(wrong)
}
