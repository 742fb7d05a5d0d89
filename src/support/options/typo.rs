//! Finds the word that was meant.

/// The nearest of `known`, if it is one or two slips away and most of `typed` is right.
pub fn nearest(typed: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed: Vec<_> = typed.to_lowercase().chars().take(40).collect();
    let most = typed.len().saturating_sub(2).min(2);
    let is_within = |word: &str, slips| is_near(&typed, &word.chars().collect::<Vec<_>>(), slips);
    let known: Vec<_> = known.collect();
    (0..=most).find_map(|slips| known.iter().copied().find(|word| is_within(word, slips)))
}

/// A slip is a letter added, dropped or changed, or two letters swapped.
fn is_near(one: &[char], other: &[char], slips: usize) -> bool {
    let same = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[same..], &other[same..]);
    if one.is_empty() || other.is_empty() || slips == 0 {
        return one.len().max(other.len()) <= slips;
    }
    let is_swap = one.get(1) == other.first() && other.get(1) == one.first();
    let changed = if is_swap { 2 } else { 1 };
    [(1, 0), (0, 1), (changed, changed)]
        .iter()
        .any(|&(a, b)| is_near(&one[a..], &other[b..], slips - 1))
}
