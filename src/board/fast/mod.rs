//! Shortcuts for `verdict`. It gives the same answers without them, and the tests check that.

pub mod small;
pub mod straight;
