pub mod layout;
pub mod packing;
pub mod placer;
