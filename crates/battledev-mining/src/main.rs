//! Mining: find the planets on a map, price a round trip to each, and pick the best set.
//!
//! Three problems in a row. `find_planets` matches the pattern at 64 places at once, with
//! bitsets. `round_trips` is Dijkstra's algorithm from the base. `best_haul` is a 0/1
//! knapsack over the days.
//!
//! For N map cells, K pattern cells and P planets: O(K × N / 64 + N log N + P × D) time,
//! O(N + D) memory.

use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Cells are numbered row by row.
struct Grid {
    height: usize,
    width: usize,
    cells: Vec<u8>,
}

/// What the input says about each letter, by its ASCII code.
struct Legend {
    ore_values: [Option<u32>; 256],
    costs: [u32; 256],
}

struct Planet {
    trip: usize,
    value: u32,
}

fn main() {
    let map = read_grid("map");
    let pattern = read_grid("pattern");
    let fits = pattern.height <= map.height && pattern.width <= map.width;
    assert!(fits, "the pattern is larger than the map");
    let legend = read_legend(&map, &pattern);
    input! { row: usize, column: usize, days: usize }
    let on_map = row < map.height && column < map.width;
    assert!(on_map, "the base is off the map");
    assert!(days <= 1_000_000, "D is above 10^6");
    assert!(is_stdin_empty(), "the input goes on after D");

    let corners = find_planets(&map, &pattern, &legend);
    assert!(corners.len() <= 100, "the map has more than 100 planets");
    let trips = round_trips(&map, &legend, row * map.width + column);
    let planets = appraise(&corners, &map, &pattern, &legend, &trips);
    println!("{}", best_haul(&planets, days));
}

/// The top left cell of every placement of the pattern.
fn find_planets(map: &Grid, pattern: &Grid, legend: &Legend) -> Vec<usize> {
    // Bit i of `suits[symbol]` says that the symbol may lie on cell i. `*` stands for `-` too.
    let mut suits = vec![vec![0_u64; map.cells.len() / 64 + 2]; usize::from(b'z') + 1];
    for (cell, &letter) in map.cells.iter().enumerate() {
        suits[usize::from(letter)][cell / 64] |= 1 << (cell % 64);
        if legend.ore_values[usize::from(letter)].is_some() {
            suits[usize::from(b'*')][cell / 64] |= 1 << (cell % 64);
        }
    }
    // A corner survives a pattern cell if the map cell at that offset from it suits.
    let last = (map.height - pattern.height) * map.width + map.width - pattern.width;
    let mut corners = vec![u64::MAX; last / 64 + 1];
    for (offset, symbol) in offsets(pattern, map) {
        let symbol = if symbol == b'-' { b'*' } else { symbol };
        let (words, shift) = (&suits[usize::from(symbol)][offset / 64..], offset % 64);
        for ((corner, low), high) in corners.iter_mut().zip(words).zip(&words[1..]) {
            // In two steps, because a shift by 64 overflows.
            *corner &= low >> shift | high << 1 << (63 - shift);
        }
    }
    let survives = |&cell: &usize| corners[cell / 64] >> (cell % 64) & 1 == 1;
    let inside = |&cell: &usize| cell % map.width + pattern.width <= map.width;
    (0..=last).filter(survives).filter(inside).collect()
}

/// For each cell, the days that it takes to go there from the base and come back.
fn round_trips(map: &Grid, legend: &Legend, base: usize) -> Vec<u32> {
    let cost = |cell: usize| legend.costs[usize::from(map.cells[cell])];
    let mut distances = vec![u32::MAX; map.cells.len()];
    let mut frontier = BinaryHeap::from([(Reverse(0), base)]);
    distances[base] = 0;
    while let Some((Reverse(distance), cell)) = frontier.pop() {
        for next in neighbours(map, cell) {
            // A cell costs the same from every side, so its first offer is its best.
            if distances[next] == u32::MAX {
                distances[next] = distance + cost(next);
                frontier.push((Reverse(distances[next]), next));
            }
        }
    }
    // The way back enters the same cells, except that the base takes the place of the last.
    let there_and_back = |(cell, distance): (usize, u32)| 2 * distance + cost(base) - cost(cell);
    distances
        .into_iter()
        .enumerate()
        .map(there_and_back)
        .collect()
}

/// Each planet's value and cheapest round trip. One with no structural cell cannot be reached.
fn appraise(
    corners: &[usize],
    map: &Grid,
    pattern: &Grid,
    legend: &Legend,
    trips: &[u32],
) -> Vec<Planet> {
    let (mut planets, mut taken) = (Vec::new(), vec![false; map.cells.len()]);
    for corner in corners {
        let (mut trip, mut value) = (usize::MAX, 0);
        for (offset, symbol) in offsets(pattern, map) {
            let cell = corner + offset;
            assert!(!taken[cell], "two planets overlap");
            taken[cell] = true;
            match legend.ore_values[usize::from(map.cells[cell])] {
                Some(ore) if symbol == b'*' => value += ore,
                Some(_) => {}
                // A structural cell: the ship may stop on any side of it.
                None => {
                    let docks = neighbours(map, cell).map(|dock| trips[dock] as usize);
                    trip = docks.fold(trip, usize::min);
                }
            }
        }
        planets.push(Planet { trip, value });
    }
    planets
}

/// The greatest value of a set of planets whose trips fit in `days`.
fn best_haul(planets: &[Planet], days: usize) -> u32 {
    // `Cell` lets one array be walked at two offsets at once, with no bounds checks.
    let best = vec![Cell::new(0); days + 1];
    for &Planet { trip, value } in planets.iter().filter(|planet| planet.trip <= days) {
        // Downwards, so that `without` does not hold this planet yet.
        for (with, without) in best[trip..].iter().zip(&best).rev() {
            with.set(with.get().max(without.get() + value));
        }
    }
    best[days].get()
}

/// Each pattern symbol, with how many map cells it lies past the pattern's corner.
fn offsets<'a>(pattern: &'a Grid, map: &'a Grid) -> impl Iterator<Item = (usize, u8)> + 'a {
    let offset = |index: usize| index / pattern.width * map.width + index % pattern.width;
    (0..pattern.cells.len()).map(move |index| (offset(index), pattern.cells[index]))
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

fn read_legend(map: &Grid, pattern: &Grid) -> Legend {
    let count = || {
        input! { count: usize }
        assert!(count <= 26, "S and M cannot be above 26");
        count
    };
    let s = count();
    input! { structural: [char; s] }
    let m = count();
    input! { ores: [(char, u32); m], costs: [(char, u32); s + m] }

    let mut letters: Vec<char> = ores.iter().map(|ore| ore.0).chain(structural).collect();
    letters.sort_unstable();
    let lowercase = letters.iter().all(char::is_ascii_lowercase);
    assert!(lowercase, "a letter is not from a to z");
    let distinct = letters.windows(2).all(|pair| pair[0] != pair[1]);
    assert!(distinct, "a letter is listed twice");
    let listed = |&cell: &u8| letters.binary_search(&cell.into()).is_ok();
    assert!(map.cells.iter().all(listed), "a map letter is not listed");
    let known = pattern
        .cells
        .iter()
        .all(|cell| b"*-".contains(cell) || listed(cell));
    assert!(known, "a pattern letter is not listed");

    let mut legend = Legend {
        ore_values: [None; 256],
        costs: [0; 256],
    };
    for (ore, value) in ores {
        assert!(value <= 1000, "the value of {ore} is above 1000");
        legend.ore_values[ore as usize] = Some(value);
    }
    for letter in letters {
        let cost = costs
            .iter()
            .find(|entry| entry.0 == letter && entry.1 <= 10_000);
        let (_, cost) = cost.unwrap_or_else(|| panic!("{letter} has no cost from 0 to 10^4"));
        legend.costs[letter as usize] = *cost;
    }
    legend
}
