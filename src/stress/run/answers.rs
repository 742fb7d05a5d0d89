//! Finds the answers in what a program has printed.
//!
//! A banner or a prompt may hold `SI` or `NO` too, so one output cannot show which word is the
//! answer. But that text is the same for every board. The score therefore compares two outputs, and
//! takes the words that differ for the answers:
//!
//! ```text
//! for a right board    Valid (SI/NO): SI     SI NO SI
//! for a wrong board    Valid (SI/NO): NO     SI NO NO
//!                                                  ^^ the answer
//! ```

use std::iter::zip;

/// The answers of an output, read in several ways. An answer may have another spelling, a prompt
/// may hold "no" or "si", and answers may have nothing between them. No one way suits all of these.
pub struct Readings([Vec<bool>; 4]);

impl Readings {
    pub fn of(output: &[u8]) -> Self {
        let respelt = respelt(output);
        Self([
            answers_anywhere(output).collect(),
            answers_anywhere(respelt.as_bytes()).collect(),
            answer_words(&respelt).collect(),
            respelt.lines().filter_map(|line| answer_words(line).last()).collect(),
        ])
    }

    pub fn have_si(&self) -> bool {
        self.0.iter().any(|answers| answers.contains(&true))
    }

    /// Whether this output has the `expected` answers at the first places where it differs from
    /// the `other`. Both must be read in the same way.
    pub fn differ_by(&self, expected: &[bool], other: &Self) -> bool {
        zip(&self.0, &other.0).any(|(own, other)| {
            let differing = zip(own, other).filter(|(own, other)| own != other);
            differing.map(|(own, _)| own).take(expected.len()).eq(expected)
        })
    }
}

/// The output up to its last line break. No later output can change how this part is read.
pub fn finished_lines(output: &[u8]) -> &[u8] {
    let last_break = output.iter().rposition(|&byte| byte == b'\n');
    last_break.map_or(&[], |at| &output[..=at])
}

/// The output in capitals, with `SI` for `Sí`, `yes` and `true`, and `NO` for `false`. In another
/// encoding, `SÍ` comes as `S` and a byte that is not UTF-8, or as `S?`.
pub fn respelt(output: &[u8]) -> String {
    let capitals = String::from_utf8_lossy(output).to_uppercase();
    let plain = capitals.replace(['Í', 'Ì', '\u{fffd}'], "I").replace("S?", "SI");
    plain.replace("YES", "SI").replace("TRUE", "SI").replace("FALSE", "NO")
}

fn answer(text: &[u8]) -> Option<bool> {
    matches!(text, b"SI" | b"NO").then(|| text == b"SI")
}

pub fn answers_anywhere(text: &[u8]) -> impl Iterator<Item = bool> {
    text.windows(2).filter_map(answer)
}

pub fn answer_words(text: &str) -> impl Iterator<Item = bool> {
    text.split(|next: char| !next.is_alphabetic()).map(str::as_bytes).filter_map(answer)
}

/// How many finished lines hold the word `SI` or `NO`.
pub fn answered_lines(output: &[u8]) -> usize {
    let text = String::from_utf8_lossy(finished_lines(output));
    text.lines().filter(|line| answer_words(line).next().is_some()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_is_read_where_its_outputs_first_differ() {
        for (for_right, for_wrong, is_right) in [
            ("SI\n", "NO\n", true),
            ("Sí", "False", true),
            ("SI o NO\nSI\n", "SI o NO\nNO\n", true),
            ("NO HAY AYUDA\nSI\nSI\n", "NO HAY AYUDA\nNO\nSI\n", true),
            ("NO\n", "SI\n", false),
            ("NO\nSI\n", "SI\nNO\n", false),
            ("Valid (SI/NO): NO\n", "Valid (SI/NO): NO\n", false),
            ("SI o NO\nSI\n", "SI o NO\n", false),
        ] {
            let [right, wrong] = [for_right, for_wrong].map(|text| Readings::of(text.as_bytes()));
            assert_eq!(right.differ_by(&[true], &wrong), is_right, "{for_right:?} {for_wrong:?}");
        }
    }
}
