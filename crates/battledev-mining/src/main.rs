//! Mining: find the planets on a map, price a round trip to each, and pick the best set.
//!
//! A haul is a set of planets that are mined. A dock is a cell where a trip to a planet may end.
//! After `main` come four parts, from the easiest to the hardest:
//!
//! 1. `best_haul` picks the planets. It is a 0/1 knapsack over the days.
//! 2. `round_trips` prices the trip to each cell. It is Dijkstra's algorithm from the base.
//! 3. `appraise` uses those prices to give a planet its trip and its value.
//! 4. `find_planets` and `cells_that_suit` search for the pattern, with bitsets.
//!
//! You can skip `read_space` and all that follows it, which only reads and checks the input.
//!
//! For N map cells, K pattern cells and P planets: O(K × N / 64 + N log N + P × D) time,
//! O(N + D) memory.

use itertools::{iproduct, Itertools};
use proconio::{input, is_stdin_empty, marker::Chars};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The cells are numbered row by row: a cell's number is `row * width + column`.
pub struct Grid {
    pub width: usize,
    pub cells: Vec<char>,
}

pub struct Space {
    pub map: Grid,
    pattern: Grid,
    /// The value of each ore. A letter that has no value is structural.
    values: BTreeMap<char, i32>,
    /// For each letter, the days that it takes to enter a cell with that letter.
    costs: BTreeMap<char, usize>,
}

pub struct Planet {
    /// The days of the cheapest round trip.
    pub trip: usize,
    pub value: i32,
}

fn main() {
    let (space, base, days) = read_space();
    let corners = find_planets(&space);
    check_planets(&space, &corners);
    let trips = round_trips(&space, base);
    let mut planets = Vec::new();
    for corner in corners {
        planets.push(appraise(&space, corner, &trips));
    }
    println!("{}", best_haul(&planets, days));
}

/// The greatest value of a set of planets whose trips fit in `days`.
fn best_haul(planets: &[Planet], days: usize) -> i32 {
    // `best[d]` is the most that the planets so far give in d days. `next` adds one planet.
    let mut best = vec![0; days + 1];
    let mut next = vec![0; days + 1];
    for planet in planets.iter().filter(|planet| planet.trip <= days) {
        // With too few days for this planet's trip, nothing changes.
        next[..planet.trip].copy_from_slice(&best[..planet.trip]);
        for d in planet.trip..days + 1 {
            let by_leaving = best[d];
            let by_mining = best[d - planet.trip] + planet.value;
            next[d] = by_leaving.max(by_mining);
        }
        (best, next) = (next, best);
    }
    best[days]
}

/// For each cell, the days that it takes to go there from the base and come back.
pub fn round_trips(space: &Space, base: usize) -> Vec<usize> {
    let cost = space.map.cells.iter().map(|c| space.costs[c]).collect_vec();
    let mut distances = vec![usize::MAX; cost.len()];
    distances[base] = 0;
    // A `BinaryHeap` pops its greatest entry. With `Reverse`, it pops the least distance.
    let mut nearest_first = BinaryHeap::from([Reverse((0, base))]);
    while let Some(Reverse((distance, cell))) = nearest_first.pop() {
        // A cell may come out again, with a longer distance. That improves no neighbour.
        for next in neighbours(&space.map, cell) {
            if distance + cost[next] < distances[next] {
                distances[next] = distance + cost[next];
                nearest_first.push(Reverse((distances[next], next)));
            }
        }
    }
    // The way back enters the same cells, except that it enters the base and not the far cell.
    let round_trip = |cell: usize| 2 * distances[cell] + cost[base] - cost[cell];
    (0..cost.len()).map(round_trip).collect()
}

/// The cells above, below, to the left and to the right, where the map has them.
fn neighbours(map: &Grid, cell: usize) -> Vec<usize> {
    let column = cell % map.width;
    let mut cells = Vec::with_capacity(4);
    if cell >= map.width {
        cells.push(cell - map.width);
    }
    if cell + map.width < map.cells.len() {
        cells.push(cell + map.width);
    }
    if column > 0 {
        cells.push(cell - 1);
    }
    if column + 1 < map.width {
        cells.push(cell + 1);
    }
    cells
}

/// The planet whose top left cell is `corner`. With no structural cell, its trip is `usize::MAX`.
pub fn appraise(space: &Space, corner: usize, trips: &[usize]) -> Planet {
    let mut trip = usize::MAX;
    let mut value = 0;
    for (symbol, offset) in offsets(space) {
        let letter = space.map.cells[corner + offset];
        if symbol == '*' {
            value += space.values[&letter];
        } else if !space.values.contains_key(&letter) {
            // This cell is structural, so the ship may stop on any side of it.
            for dock in neighbours(&space.map, corner + offset) {
                trip = trip.min(trips[dock]);
            }
        }
    }
    Planet { trip, value }
}

/// Each symbol of the pattern, with its offset. The symbol lies on the cell `corner + offset`.
pub fn offsets(space: &Space) -> Vec<(char, usize)> {
    let mut offsets = Vec::new();
    for (cell, &symbol) in space.pattern.cells.iter().enumerate() {
        let row = cell / space.pattern.width;
        let column = cell % space.pattern.width;
        offsets.push((symbol, row * space.map.width + column));
    }
    offsets
}

/// The top left cell of each planet. Testing one corner at a time is too slow when the pattern
/// nearly matches everywhere, so this tests 64 corners at once, as the bits of a `u64`.
pub fn find_planets(space: &Space) -> Vec<usize> {
    let symbols = offsets(space);
    // From any later corner, the pattern would run past the map's last cell.
    let (_, last_offset) = symbols[symbols.len() - 1];
    let corner_count = space.map.cells.len() - last_offset;
    // Each corner has a bit, which starts at 1. Each cell of the pattern rules some corners out.
    let mut possible = vec![u64::MAX; (corner_count + 63) / 64];
    // `into_group_map` gathers the offsets of each symbol, so `copies` is made once for a symbol.
    for (symbol, its_offsets) in symbols.into_iter().into_group_map() {
        let copies = cells_that_suit(space, symbol);
        for offset in its_offsets {
            // These bits start at cell `offset`. So cell `corner + offset` lines up with `corner`.
            let shifted = &copies[offset % 64][offset / 64..];
            for (bits, suitable) in possible.iter_mut().zip(shifted) {
                *bits &= suitable;
            }
        }
    }
    let is_possible = |corner: usize| (possible[corner / 64] >> (corner % 64)) & 1 == 1;
    // From any later column, the pattern would run past the map's right edge.
    let last_column = space.map.width - space.pattern.width;
    (0..corner_count)
        .filter(|&corner| is_possible(corner) && corner % space.map.width <= last_column)
        .collect()
}

/// One bit for each cell of the map: 1 if this symbol of the pattern may lie on that cell.
/// There are 64 copies of these bits, and copy k starts at cell k. README.md has an example.
fn cells_that_suit(space: &Space, symbol: char) -> Vec<Vec<u64>> {
    let takes_any_ore = symbol == '*' || symbol == '-';
    let mut copies = vec![vec![0; space.map.cells.len() / 64 + 1]; 64];
    // The loop goes backwards. So `bits` holds `cell` as its lowest bit, then the next 63 cells.
    let mut bits = 0;
    for (cell, letter) in space.map.cells.iter().enumerate().rev() {
        bits <<= 1;
        if *letter == symbol || (takes_any_ore && space.values.contains_key(letter)) {
            bits |= 1;
        }
        copies[cell % 64][cell / 64] = bits;
    }
    copies
}

/// Returns the space, the cell of the base, and D.
pub fn read_space() -> (Space, usize, usize) {
    let (height, map) = read_grid("map");
    let (pattern_height, pattern) = read_grid("pattern");
    let fits = pattern_height <= height && pattern.width <= map.width;
    assert!(fits, "the pattern is larger than the map");
    let (values, costs) = read_legend();
    let listed = |letter: &char| costs.contains_key(letter);
    assert!(map.cells.iter().all(listed), "a map letter is not listed");
    let mut letters = pattern.cells.iter().filter(|&&c| c != '*' && c != '-');
    assert!(letters.all(listed), "a pattern letter is not listed");
    input! { row: usize, column: usize, days: usize }
    let on_map = row < height && column < map.width;
    assert!(on_map, "the base is off the map");
    assert!(days <= 1_000_000, "D is above 10^6");
    assert!(is_stdin_empty(), "the input goes on after D");
    let base = row * map.width + column;
    let space = Space {
        map,
        pattern,
        values,
        costs,
    };
    (space, base, days)
}

/// Returns the height, and the grid.
fn read_grid(name: &str) -> (usize, Grid) {
    input! { height: usize, width: usize }
    let allowed = (1..=100_000).contains(&height.saturating_mul(width));
    assert!(allowed, "the {name} must have from 1 to 10^5 cells");
    input! { rows: [Chars; height] }
    let even = rows.iter().all(|row| row.len() == width);
    assert!(even, "a {name} row is not {width} cells wide");
    let cells = rows.concat();
    (height, Grid { width, cells })
}

/// Returns the value of each ore, and the cost of each letter.
fn read_legend() -> (BTreeMap<char, i32>, BTreeMap<char, usize>) {
    input! { s: usize }
    assert!(s <= 26, "S is above 26");
    input! { mut letters: [char; s], m: usize }
    assert!(m <= 26, "M is above 26");
    input! { ores: [(char, u32); m], prices: [(char, usize); s + m] }
    let mut values = BTreeMap::new();
    let costs = BTreeMap::from_iter(prices);
    for (ore, value) in ores {
        assert!(value <= 1000, "the value of {ore} is above 1000");
        values.insert(ore, value as i32);
        letters.push(ore);
    }
    assert!(letters.iter().all_unique(), "a letter is listed twice");
    for letter in &letters {
        assert!(letter.is_ascii_lowercase(), "a letter is not from a to z");
        let priced = matches!(costs.get(letter), Some(0..=10_000));
        assert!(priced, "{letter} has no cost from 0 to 10^4");
    }
    (values, costs)
}

/// The statement's last two promises can be checked only once the planets are found.
fn check_planets(space: &Space, corners: &[usize]) {
    assert!(corners.len() <= 100, "the map has more than 100 planets");
    let cells = iproduct!(corners, offsets(space));
    let mut cells = cells.map(|(corner, (_, offset))| corner + offset);
    assert!(cells.all_unique(), "two planets overlap");
}
