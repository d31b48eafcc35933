//! Mining: find the planets on a map, price a round trip to each, and pick the best set.
//!
//! Three problems in a row. `find_planets` matches the pattern at 64 places at once, with
//! bitsets. `round_trips` is Dijkstra's algorithm from the base. `best_haul` is a 0/1
//! knapsack over the days.
//!
//! For N map cells, K pattern cells and P planets: O(K × N / 64 + N log N + P × D) time,
//! O(N + D) memory.

use itertools::{iproduct, Itertools};
use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells are numbered row by row.
pub struct Grid {
    pub height: usize,
    pub width: usize,
    pub cells: Vec<u8>,
}

/// Values and costs go by a letter's ASCII code. A structural letter has no value.
pub struct Space {
    pub map: Grid,
    pattern: Grid,
    values: [Option<i32>; 256],
    costs: [u32; 256],
}

pub struct Planet {
    pub trip: usize,
    pub value: i32,
}

fn main() {
    let (space, base, days) = read_space();
    let corners = find_planets(&space);
    check_planets(&space, &corners);
    let trips = round_trips(&space, base);
    let planets = corners.iter().map(|&at| appraise(&space, at, &trips));
    println!("{}", best_haul(planets.collect(), days));
}

/// A set of cells, one bit each, 64 to a word.
#[derive(Clone)]
struct CellSet(Vec<u64>);

impl CellSet {
    fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    /// Keeps a cell only if `other` has the one that lies `offset` after it.
    fn keep_those_before(&mut self, other: &CellSet, offset: usize) {
        let ahead = &other.0[offset / 64..];
        for ((word, &low), &high) in self.0.iter_mut().zip(ahead).zip(&ahead[1..]) {
            *word &= bits_from(low, high, offset % 64);
        }
    }
}

/// The 64 bits that start at bit `first` of `low`, and go on into `high`.
fn bits_from(low: u64, high: u64, first: usize) -> u64 {
    if first == 0 {
        low
    } else {
        low >> first | high << (64 - first)
    }
}

/// The top left cell of every placement of the pattern.
pub fn find_planets(space: &Space) -> Vec<usize> {
    let Space { map, pattern, .. } = space;
    // For each symbol, the cells that it may lie on. A spare word follows the last.
    let no_cell = CellSet(vec![0; map.cells.len() / 64 + 2]);
    let mut suits = vec![no_cell; usize::from(b'z') + 1];
    for (cell, &letter) in map.cells.iter().enumerate() {
        suits[usize::from(letter)].insert(cell);
        if space.values[usize::from(letter)].is_some() {
            suits[usize::from(b'*')].insert(cell);
            suits[usize::from(b'-')].insert(cell);
        }
    }
    // At first any cell may be a corner. Each cell of the pattern then rules some out.
    let last = (map.height - pattern.height) * map.width + map.width - pattern.width;
    let mut corners = CellSet(vec![u64::MAX; last / 64 + 1]);
    for (offset, symbol) in offsets(space) {
        corners.keep_those_before(&suits[usize::from(symbol)], offset);
    }
    let stays_in_its_row = |cell: usize| cell % map.width + pattern.width <= map.width;
    (0..=last)
        .filter(|&cell| corners.contains(cell) && stays_in_its_row(cell))
        .collect()
}

/// For each cell, the days that it takes to go there from the base and come back.
pub fn round_trips(Space { map, costs, .. }: &Space, base: usize) -> Vec<u32> {
    let cost = |cell: usize| costs[usize::from(map.cells[cell])];
    let mut distances = vec![u32::MAX; map.cells.len()];
    distances[base] = 0;
    let mut nearest_first = BinaryHeap::from([Reverse((0, base))]);
    while let Some(Reverse((distance, cell))) = nearest_first.pop() {
        for next in neighbours(map, cell) {
            let through_here = distance + cost(next);
            if through_here < distances[next] {
                distances[next] = through_here;
                nearest_first.push(Reverse((through_here, next)));
            }
        }
    }
    // The way back enters the same cells, except that the base takes the place of the last.
    let round_trip = |(cell, distance)| 2 * distance + cost(base) - cost(cell);
    distances.into_iter().enumerate().map(round_trip).collect()
}

/// A planet's value and cheapest round trip. One with no structural cell cannot be reached.
pub fn appraise(space: &Space, corner: usize, trips: &[u32]) -> Planet {
    let (mut trip, mut value) = (usize::MAX, 0);
    for (offset, symbol) in offsets(space) {
        let cell = corner + offset;
        match space.values[usize::from(space.map.cells[cell])] {
            Some(ore) if symbol == b'*' => value += ore,
            Some(_) => {}
            // A structural cell: the ship may stop on any side of it.
            None => {
                for dock in neighbours(&space.map, cell) {
                    trip = trip.min(trips[dock] as usize);
                }
            }
        }
    }
    Planet { trip, value }
}

/// The greatest value of a set of planets whose trips fit in `days`.
fn best_haul(mut planets: Vec<Planet>, days: usize) -> i32 {
    planets.retain(|planet| planet.trip <= days);
    planets.sort_by_key(|planet| planet.trip);
    // `best[d]` is the most that the planets so far give in d days.
    let mut best = Vec::with_capacity(days + 1);
    best.push(0);
    for planet in planets {
        // Days beyond the sum of their trips add nothing, so the table grows with that sum.
        let length = (best.len() + planet.trip).min(days + 1);
        best.resize(length, best[best.len() - 1]);
        offer(&mut best, planet);
    }
    best[best.len() - 1]
}

/// `best[d + trip] = max(best[d + trip], best[d] + value)`, for each d. It goes from the top down,
/// so that `best[d]` does not hold this planet yet.
fn offer(best: &mut [i32], Planet { trip, value }: Planet) {
    const BLOCK: usize = 256;
    let end = best.len() - trip;
    for start in (0..end).step_by(BLOCK).rev() {
        // Reading from a copy lets the compiler work on several days at once.
        let without_it = best[start..end.min(start + BLOCK)].to_vec();
        for (haul, before) in best[start + trip..].iter_mut().zip(&without_it) {
            *haul = (*haul).max(before + value);
        }
    }
}

/// Each pattern symbol, with how many map cells it lies past the pattern's corner.
pub fn offsets(Space { map, pattern, .. }: &Space) -> impl Iterator<Item = (usize, u8)> + '_ {
    let places = iproduct!(0..pattern.height, 0..pattern.width);
    let offsets = places.map(|(row, column)| row * map.width + column);
    offsets.zip(pattern.cells.iter().copied())
}

fn neighbours(map: &Grid, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / map.width, cell % map.width);
    let sides = [
        (row > 0).then(|| cell - map.width),
        (row + 1 < map.height).then(|| cell + map.width),
        (column > 0).then(|| cell - 1),
        (column + 1 < map.width).then(|| cell + 1),
    ];
    sides.into_iter().flatten()
}

/// Also returns the base's cell, and D.
pub fn read_space() -> (Space, usize, usize) {
    let (map, pattern) = (read_grid("map"), read_grid("pattern"));
    let fits = pattern.height <= map.height && pattern.width <= map.width;
    assert!(fits, "the pattern is larger than the map");
    let space = read_legend(map, pattern);
    input! { row: usize, column: usize, days: usize }
    let on_map = row < space.map.height && column < space.map.width;
    assert!(on_map, "the base is off the map");
    assert!(days <= 1_000_000, "D is above 10^6");
    assert!(is_stdin_empty(), "the input goes on after D");
    let base = row * space.map.width + column;
    (space, base, days)
}

fn read_grid(name: &str) -> Grid {
    input! { height: usize, width: usize }
    let allowed = (1..=100_000).contains(&height.saturating_mul(width));
    assert!(allowed, "the {name} must have from 1 to 10^5 cells");
    let mut cells = Vec::with_capacity(height * width);
    for _ in 0..height {
        input! { row: Bytes }
        assert!(row.len() == width, "a {name} row is not {width} cells wide");
        cells.extend(row);
    }
    Grid {
        height,
        width,
        cells,
    }
}

fn read_legend(map: Grid, pattern: Grid) -> Space {
    let count = || {
        input! { count: usize }
        assert!(count <= 26, "S and M cannot be above 26");
        count
    };
    let s = count();
    input! { structural: [char; s] }
    let m = count();
    input! { ores: [(char, u32); m], prices: [(char, u32); s + m] }

    let letters = ores.iter().map(|ore| ore.0).chain(structural).collect_vec();
    let lowercase = letters.iter().all(char::is_ascii_lowercase);
    assert!(lowercase, "a letter is not from a to z");
    assert!(letters.iter().all_unique(), "a letter is listed twice");
    let (mut values, mut costs, mut listed) = ([None; 256], [0; 256], [false; 256]);
    for (ore, value) in ores {
        assert!(value <= 1000, "the value of {ore} is above 1000");
        values[ore as usize] = Some(value as i32);
    }
    for letter in letters {
        let price = prices
            .iter()
            .find(|&&(of, cost)| of == letter && cost <= 10_000);
        let (_, cost) = price.unwrap_or_else(|| panic!("{letter} has no cost from 0 to 10^4"));
        (costs[letter as usize], listed[letter as usize]) = (*cost, true);
    }
    let listed = |&cell: &u8| listed[usize::from(cell)];
    assert!(map.cells.iter().all(listed), "a map letter is not listed");
    let mut pattern_letters = pattern.cells.iter().filter(|cell| !b"*-".contains(cell));
    assert!(
        pattern_letters.all(listed),
        "a pattern letter is not listed"
    );
    Space {
        map,
        pattern,
        values,
        costs,
    }
}

/// The statement's last two promises, which cannot be checked before the planets are found.
fn check_planets(space: &Space, corners: &[usize]) {
    assert!(corners.len() <= 100, "the map has more than 100 planets");
    let mut taken = vec![false; space.map.cells.len()];
    for corner in corners {
        for (offset, _) in offsets(space) {
            assert!(!taken[corner + offset], "two planets overlap");
            taken[corner + offset] = true;
        }
    }
}
