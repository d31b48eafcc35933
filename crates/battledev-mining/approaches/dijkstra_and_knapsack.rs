//! Mining, as a textbook has it: compare the pattern a row at a time, run Dijkstra's algorithm
//! from the base, and fill a knapsack table over the days.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);
/// A number for each of some letters.
type Table = HashMap<char, usize>;

fn main() {
    input! {
        n1: usize, n2: usize, mut map: [Bytes; n1],
        k1: usize, _k2: usize, mut pattern: [Bytes; k1],
        s: usize, _structural: [char; s],
        m: usize, values: [(char, usize); m],
        costs: [(char, usize); m + s],
        mut base: (usize, usize),
        days: usize,
    }
    let values: Table = values.into_iter().collect();
    let costs: Table = costs.into_iter().collect();
    // A speed-up: `==` is quick only on long rows, so swap the rows and columns of a tall map.
    if n1 > n2 {
        (map, pattern, base) = (turned(&map), turned(&pattern), (base.1, base.0));
    }
    let trips = round_trips(&map, &costs, base);

    // `best[d]` is the most that the planets so far give in d days.
    let mut best = vec![0; days + 1];
    for corner in find_planets(&map, &pattern, &values) {
        if let Some((trip, value)) = appraise(&map, &pattern, &values, &trips, corner) {
            for d in (trip..=days).rev() {
                best[d] = best[d].max(best[d - trip] + value);
            }
        }
    }
    println!("{}", best[days]);
}

/// With a `*` for every ore, the rows of a planet are equal to those of the pattern.
fn find_planets(map: &Grid, pattern: &Grid, values: &Table) -> Vec<Cell> {
    let map = with_stars(map, values);
    let pattern = with_stars(pattern, values);
    let height = pattern.len();
    let width = pattern[0].len();
    let mut corners = Vec::new();
    for top in 0..=map.len() - height {
        for left in 0..=map[0].len() - width {
            if (0..height).all(|r| map[top + r][left..left + width] == pattern[r]) {
                corners.push((top, left));
            }
        }
    }
    corners
}

fn with_stars(grid: &Grid, values: &Table) -> Grid {
    let mut grid = grid.clone();
    for row in &mut grid {
        for cell in row {
            if *cell == b'-' || values.contains_key(&(*cell as char)) {
                *cell = b'*';
            }
        }
    }
    grid
}

/// For each cell, the days that it takes to go there from the base and come back.
fn round_trips(map: &Grid, costs: &Table, base: Cell) -> Vec<Vec<usize>> {
    let cost = |(row, column): Cell| costs[&(map[row][column] as char)];
    let mut trips = vec![vec![usize::MAX; map[0].len()]; map.len()];
    let mut nearest_first = BinaryHeap::from([Reverse((0, base))]);
    while let Some(Reverse((distance, cell))) = nearest_first.pop() {
        // The first time that a cell comes out, it is by a shortest path.
        if trips[cell.0][cell.1] == usize::MAX {
            trips[cell.0][cell.1] = 2 * distance + cost(base) - cost(cell);
            for next in neighbours(map, cell) {
                nearest_first.push(Reverse((distance + cost(next), next)));
            }
        }
    }
    trips
}

/// A planet's cheapest round trip, and its value.
fn appraise(
    map: &Grid,
    pattern: &Grid,
    values: &Table,
    trips: &[Vec<usize>],
    (top, left): Cell,
) -> Option<(usize, usize)> {
    let mut trip = usize::MAX;
    let mut value = 0;
    for r in 0..pattern.len() {
        for c in 0..pattern[0].len() {
            let letter = map[top + r][left + c] as char;
            if pattern[r][c] == b'*' {
                value += values[&letter];
            } else if !values.contains_key(&letter) {
                for (row, column) in neighbours(map, (top + r, left + c)) {
                    trip = trip.min(trips[row][column]);
                }
            } else if pattern[r][c] != b'-' && pattern[r][c] as char != letter {
                // The pattern names an ore, and this is another.
                return None;
            }
        }
    }
    Some((trip, value))
}

fn neighbours(map: &Grid, (row, column): Cell) -> Vec<Cell> {
    // Below 0, a number wraps to one that is too large, so one test covers both edges.
    let up = row.wrapping_sub(1);
    let left = column.wrapping_sub(1);
    let mut sides = vec![
        (up, column),
        (row + 1, column),
        (row, left),
        (row, column + 1),
    ];
    sides.retain(|&(r, c)| r < map.len() && c < map[0].len());
    sides
}

/// Columns become rows.
fn turned(grid: &Grid) -> Grid {
    let mut rows = vec![Vec::new(); grid[0].len()];
    for row in grid {
        for (column, &cell) in row.iter().enumerate() {
            rows[column].push(cell);
        }
    }
    rows
}
