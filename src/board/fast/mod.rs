pub mod small;
pub mod straight;
