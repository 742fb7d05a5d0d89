//! Finds the word that the user meant to type.

/// The nearest of the `known` words, if it is at most two edits away and most of `typed` is right.
pub fn nearest(typed: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed: Vec<_> = typed.to_lowercase().chars().take(40).collect();
    let most = typed.len().saturating_sub(2).min(2);
    let is_within = |word: &str, edits| is_near(&typed, &word.chars().collect::<Vec<_>>(), edits);
    let known: Vec<_> = known.collect();
    (0..=most).find_map(|edits| known.iter().copied().find(|word| is_within(word, edits)))
}

/// Whether so many edits turn one word into the other. An edit adds, drops or changes a letter, or
/// swaps two letters.
fn is_near(one: &[char], other: &[char], edits: usize) -> bool {
    let same = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let one = &one[same..];
    let other = &other[same..];
    if one.is_empty() || other.is_empty() || edits == 0 {
        return one.len().max(other.len()) <= edits;
    }
    let is_swap = one.get(1) == other.first() && other.get(1) == one.first();
    let changed = if is_swap { 2 } else { 1 };
    [(1, 0), (0, 1), (changed, changed)]
        .iter()
        .any(|&(a, b)| is_near(&one[a..], &other[b..], edits - 1))
}
