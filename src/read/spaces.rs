//! The ASCII spaces between tokens, and the line breaks among them.

#[inline]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Counts the line breaks in a run of spaces as an editor does. LF and CR are a break each, but
/// any CRs just before an LF are part of that one break.
#[derive(Default)]
pub struct LineCounter {
    pub count: u64,
    /// How many of the latest bytes were CRs.
    returns: u64,
}

impl LineCounter {
    #[inline]
    pub fn see(&mut self, byte: u8) {
        if byte == b'\n' {
            self.count = self.count + 1 - self.returns;
        }
        self.count += u64::from(byte == b'\r');
        self.returns = if byte == b'\r' { self.returns + 1 } else { 0 };
    }
}
