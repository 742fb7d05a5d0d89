//! The rule as the problem states it, cell by cell. It shares no code with the product.

pub type Rows = Vec<Vec<bool>>;
pub type Cell = (usize, usize);

/// The components joined through sides, each in reading order, in the order of their first cells.
pub fn components(rows: &Rows) -> Vec<Vec<Cell>> {
    let mut left = rows.clone();
    let mut found = Vec::new();
    for row in 0..rows.len() {
        for column in 0..rows[row].len() {
            let (mut cells, mut pending) = (Vec::new(), Vec::new());
            if left[row][column] {
                pending.push((row, column));
            }
            while let Some((r, c)) = pending.pop() {
                if left.get_mut(r).and_then(|line| line.get_mut(c)).is_some_and(std::mem::take) {
                    cells.push((r, c));
                    pending.extend([
                        (r + 1, c),
                        (r, c + 1),
                        (r.wrapping_sub(1), c),
                        (r, c.wrapping_sub(1)),
                    ]);
                }
            }
            cells.sort();
            found.extend((!cells.is_empty()).then_some(cells));
        }
    }
    found
}

pub fn is_straight(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.0 == cells[0].0) || cells.iter().all(|cell| cell.1 == cells[0].1)
}

/// The pairs of cells of different components that meet at a corner, in reading order.
pub fn contacts(components: &[Vec<Cell>]) -> Vec<(Cell, Cell)> {
    let owners: std::collections::BTreeMap<Cell, usize> = (components.iter().enumerate())
        .flat_map(|(owner, cells)| cells.iter().map(move |&cell| (cell, owner)))
        .collect();
    let mut pairs = Vec::new();
    for (&(r, c), owner) in &owners {
        for below in [(r + 1, c.wrapping_sub(1)), (r + 1, c + 1)] {
            if owners.get(&below).is_some_and(|other| other != owner) {
                pairs.push(((r, c), below));
            }
        }
    }
    pairs
}

pub fn sorted(mut sizes: Vec<u32>) -> Vec<u32> {
    sizes.sort();
    sizes
}

pub fn lengths(components: &[Vec<Cell>]) -> Vec<u32> {
    components.iter().map(|cells| cells.len() as u32).collect()
}

pub fn is_valid(fleet: &[u32], rows: &Rows) -> bool {
    let ships = components(rows);
    ships.iter().all(|cells| is_straight(cells))
        && contacts(&ships).is_empty()
        && sorted(lengths(&ships)) == sorted(fleet.to_vec())
}
