//! Mining, the plain way: compare the pattern cell by cell at every placement, search a path
//! each way, and try every set of planets.
//!
//! Verdict: TLE

use proconio::{input, marker::Chars, source::once::OnceSource};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// A row and a column.
pub type Cell = (usize, usize);

/// Values and costs go by a letter's code. A structural letter has no value.
pub struct Space {
    pub map: Vec<Vec<char>>,
    pub pattern: Vec<Vec<char>>,
    pub values: [Option<usize>; 128],
    pub costs: [usize; 128],
    pub base: Cell,
    pub days: usize,
}

pub struct Planet {
    pub trip: usize,
    pub value: usize,
}

fn main() {
    let space = read_space(io::stdin().lock());
    println!("{}", best_haul(&planets(&space), space.days));
}

/// Leaves the first planet, or takes it.
pub fn best_haul(planets: &[Planet], days: usize) -> usize {
    if planets.is_empty() {
        return 0;
    }
    let first = &planets[0];
    let others = &planets[1..];
    let mut best = best_haul(others, days);
    if first.trip <= days {
        best = best.max(first.value + best_haul(others, days - first.trip));
    }
    best
}

/// The top left cell of each planet.
pub fn corners(space: &Space) -> Vec<Cell> {
    let mut corners = Vec::new();
    for top in 0..=space.map.len() - space.pattern.len() {
        for left in 0..=space.map[0].len() - space.pattern[0].len() {
            if fits(space, top, left) {
                corners.push((top, left));
            }
        }
    }
    corners
}

fn fits(space: &Space, top: usize, left: usize) -> bool {
    for r in 0..space.pattern.len() {
        for c in 0..space.pattern[0].len() {
            let symbol = space.pattern[r][c];
            let letter = space.map[top + r][left + c];
            let takes_any_ore = symbol == '*' || symbol == '-';
            let is_ore = space.values[letter as usize].is_some();
            if symbol != letter && !(takes_any_ore && is_ore) {
                return false;
            }
        }
    }
    true
}

/// One that cannot be reached has a trip of `usize::MAX` days.
pub fn planets(space: &Space) -> Vec<Planet> {
    let there = search(space, true);
    let back = search(space, false);
    let mut planets = Vec::new();
    for (top, left) in corners(space) {
        let mut trip = usize::MAX;
        let mut value = 0;
        for r in 0..space.pattern.len() {
            for c in 0..space.pattern[0].len() {
                let ore = space.values[space.map[top + r][left + c] as usize];
                if space.pattern[r][c] == '*' {
                    value += ore.unwrap();
                } else if ore.is_none() {
                    for (row, column) in around(space, (top + r, left + c)) {
                        trip = trip.min(there[row][column] + back[row][column]);
                    }
                }
            }
        }
        planets.push(Planet { trip, value });
    }
    planets
}

/// The days from the base to each cell, or from each cell to the base. Whenever those of a cell
/// improve, its neighbours are looked at again.
fn search(space: &Space, outwards: bool) -> Vec<Vec<usize>> {
    let mut days = vec![vec![usize::MAX; space.map[0].len()]; space.map.len()];
    days[space.base.0][space.base.1] = 0;
    let mut improved = VecDeque::from([(space.base, 0)]);
    while let Some((cell, so_far)) = improved.pop_front() {
        if so_far > days[cell.0][cell.1] {
            continue;
        }
        for next in around(space, cell) {
            let entered = if outwards { next } else { cell };
            let total = so_far + space.costs[space.map[entered.0][entered.1] as usize];
            if total < days[next.0][next.1] {
                days[next.0][next.1] = total;
                improved.push_back((next, total));
            }
        }
    }
    days
}

fn around(space: &Space, (row, column): Cell) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(4);
    if row > 0 {
        cells.push((row - 1, column));
    }
    if row + 1 < space.map.len() {
        cells.push((row + 1, column));
    }
    if column > 0 {
        cells.push((row, column - 1));
    }
    if column + 1 < space.map[0].len() {
        cells.push((row, column + 1));
    }
    cells
}

pub fn read_space(input: impl BufRead) -> Space {
    input! {
        from OnceSource::new(input),
        n1: usize, _n2: usize, map: [Chars; n1],
        k1: usize, _k2: usize, pattern: [Chars; k1],
        s: usize, _structural: [char; s],
        m: usize, ores: [(char, usize); m],
        prices: [(char, usize); m + s],
        base: (usize, usize),
        days: usize,
    }
    let mut values = [None; 128];
    let mut costs = [0; 128];
    for (ore, value) in ores {
        values[ore as usize] = Some(value);
    }
    for (letter, cost) in prices {
        costs[letter as usize] = cost;
    }
    Space {
        map,
        pattern,
        values,
        costs,
        base,
        days,
    }
}
