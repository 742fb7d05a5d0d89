//! Seeded tests that have a quick part and a long part. `tests/suite` uses this file too.

/// Makes two tests of a function that takes seeds. `cargo test` runs the first few.
macro_rules! sweep {
    ($name:ident, $quick:literal of $all:literal) => {
        mod $name {
            #[test]
            fn quick() {
                super::$name(0..$quick);
            }

            #[test]
            #[ignore = "a long sweep"]
            fn long() {
                super::$name(0..$all);
            }
        }
    };
}
pub(crate) use sweep;
