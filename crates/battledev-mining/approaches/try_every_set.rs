//! Mining, the plain way: compare the pattern cell by cell at every placement, search a path
//! each way, and try every set of planets.
//!
//! Verdict: TLE

use itertools::iproduct;
use proconio::{input, marker::Bytes, source::once::OnceSource};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead};

type Cell = (usize, usize);

pub struct Space {
    map: Vec<Vec<u8>>,
    pattern: Vec<Vec<u8>>,
    ores: BTreeMap<char, usize>,
    costs: BTreeMap<char, usize>,
    base: Cell,
    pub days: usize,
}

fn main() {
    let space = read_space(io::stdin().lock());
    println!("{}", best_haul(&space.offers(), space.days));
}

/// Leaves the first planet, or takes it.
pub fn best_haul(offers: &[(usize, usize)], days: usize) -> usize {
    match offers {
        [] => 0,
        [(trip, _), rest @ ..] if *trip > days => best_haul(rest, days),
        [(trip, value), rest @ ..] => {
            best_haul(rest, days).max(value + best_haul(rest, days - trip))
        }
    }
}

impl Space {
    /// For each planet, its cells with the pattern's symbol on each.
    pub fn planets(&self) -> Vec<Vec<(Cell, u8)>> {
        let (height, width) = (self.pattern.len(), self.pattern[0].len());
        let corners = iproduct!(0..=self.map.len() - height, 0..=self.map[0].len() - width);
        let placements = corners.map(|(top, left)| {
            let cells = iproduct!(0..height, 0..width);
            cells.map(move |(r, c)| ((top + r, left + c), self.pattern[r][c]))
        });
        let suits = |(cell, symbol): (Cell, u8)| match symbol {
            b'*' | b'-' => self.ores.contains_key(&self.letter(cell)),
            letter => char::from(letter) == self.letter(cell),
        };
        let planets = placements.filter(|cells| cells.clone().all(suits));
        planets.map(Iterator::collect).collect()
    }

    /// The round trip and the value of each planet that can be mined.
    pub fn offers(&self) -> Vec<(usize, usize)> {
        let there = self.search(|_, farther| farther);
        let back = self.search(|nearer, _| nearer);
        let offer = |planet: Vec<(Cell, u8)>| {
            let ore = |cell: Cell| self.ores.get(&self.letter(cell));
            let mined = planet.iter().filter(|&&(_, symbol)| symbol == b'*');
            let walls = planet.iter().filter(|&&(cell, _)| ore(cell).is_none());
            let docks = walls.flat_map(|&(cell, _)| self.around(cell));
            let trip = docks.map(|(r, c)| there[r][c] + back[r][c]).min()?;
            Some((trip, mined.filter_map(|&(cell, _)| ore(cell)).sum()))
        };
        self.planets().into_iter().filter_map(offer).collect()
    }

    /// Improves distances from the base until none changes. A step pays for the `entered` cell.
    fn search(&self, entered: fn(Cell, Cell) -> Cell) -> Vec<Vec<usize>> {
        let mut days = vec![vec![usize::MAX; self.map[0].len()]; self.map.len()];
        days[self.base.0][self.base.1] = 0;
        let mut changed = VecDeque::from([(self.base, 0)]);
        while let Some((cell, so_far)) = changed.pop_front() {
            for next in self.around(cell) {
                let total = so_far + self.costs[&self.letter(entered(cell, next))];
                if so_far == days[cell.0][cell.1] && total < days[next.0][next.1] {
                    days[next.0][next.1] = total;
                    changed.push_back((next, total));
                }
            }
        }
        days
    }

    fn around(&self, (r, c): Cell) -> impl Iterator<Item = Cell> + '_ {
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        let sides = [(up, c), (r + 1, c), (r, left), (r, c + 1)].into_iter();
        sides.filter(|&(r, c)| r < self.map.len() && c < self.map[0].len())
    }

    fn letter(&self, (row, column): Cell) -> char {
        char::from(self.map[row][column])
    }
}

pub fn read_space(input: impl BufRead) -> Space {
    input! {
        from OnceSource::new(input),
        n1: usize, _n2: usize, map: [Bytes; n1],
        k1: usize, _k2: usize, pattern: [Bytes; k1],
        s: usize, _structural: [char; s],
        m: usize, ores: [(char, usize); m],
        costs: [(char, usize); m + s],
        base: (usize, usize),
        days: usize,
    }
    Space {
        map,
        pattern,
        ores: ores.into_iter().collect(),
        costs: costs.into_iter().collect(),
        base,
        days,
    }
}
