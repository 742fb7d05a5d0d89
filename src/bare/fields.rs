//! The fields of one line, in little memory.
//!
//! A `Field` takes 16 bytes, so the largest board would take 256 MiB. But a row repeats a few
//! symbols. So a long line keeps each different field once, and one byte for each place:
//!
//! ```text
//! 7 . . X X .      list: 7 . X      places: 0 1 1 2 2 1
//! ```

use std::ops::{Index, Range};

use crate::bare::symbols::Field;

/// A line of up to this many fields is not worth packing.
const SHORT_LINE: usize = 32;

#[derive(Clone, Default)]
pub struct Fields {
    list: Vec<Field>,
    /// Where each field of the line is in `list`. With `None`, the list is the line itself.
    places: Option<Vec<u8>>,
}

impl Fields {
    pub fn new(list: Vec<Field>) -> Self {
        let packed = (list.len() > SHORT_LINE).then(|| Self::packed(&list));
        packed.flatten().unwrap_or(Self { list, places: None })
    }

    /// Returns `None` if there are more than 256 different fields, as in a long line of labels.
    fn packed(fields: &[Field]) -> Option<Self> {
        let (mut list, mut places) = (Vec::new(), Vec::with_capacity(fields.len()));
        for field in fields {
            let place = list.iter().position(|known| known == field).unwrap_or_else(|| {
                list.push(*field);
                list.len() - 1
            });
            places.push(place.try_into().ok()?);
        }
        Some(Self { list, places: Some(places) })
    }

    pub fn len(&self) -> usize {
        self.places.as_ref().map_or(self.list.len(), Vec::len)
    }

    pub fn range(&self, range: Range<usize>) -> impl Iterator<Item = &Field> + Clone {
        range.map(|at| &self[at])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Field> + Clone {
        self.range(0..self.len())
    }
}

/// Past its end, a line has empty fields.
impl Index<usize> for Fields {
    type Output = Field;

    #[inline]
    fn index(&self, at: usize) -> &Field {
        let place = match &self.places {
            Some(places) => places.get(at).map_or(usize::MAX, |&place| place.into()),
            None => at,
        };
        self.list.get(place).unwrap_or(&Field::EMPTY)
    }
}
