//! Planets and trips the plain way: match cell by cell, and search each direction on its own.

use std::collections::{BTreeMap, VecDeque};

type Cell = (usize, usize);

pub struct Space<'a> {
    map: Vec<&'a [u8]>,
    pattern: Vec<&'a [u8]>,
    ores: BTreeMap<u8, usize>,
    costs: BTreeMap<u8, usize>,
    base: Cell,
    pub days: usize,
}

impl Space<'_> {
    pub fn parse(input: &str) -> Space<'_> {
        let mut tokens = input.split_whitespace();
        let mut take = |count: usize| tokens.by_ref().take(count).collect::<Vec<_>>();
        let number = |token: &str| token.parse::<usize>().unwrap();
        let [map, pattern] = [(); 2].map(|()| {
            let height = number(take(2)[0]);
            take(height).into_iter().map(str::as_bytes).collect()
        });
        let s = number(take(1)[0]);
        let m = number(take(s + 1)[s]);
        let [ores, costs] = [m, m + s].map(|count| {
            take(2 * count)
                .chunks(2)
                .map(|pair| (pair[0].as_bytes()[0], number(pair[1])))
                .collect()
        });
        let last: Vec<usize> = take(3).into_iter().map(number).collect();
        Space {
            map,
            pattern,
            ores,
            costs,
            base: (last[0], last[1]),
            days: last[2],
        }
    }

    /// For each planet, its cells with the pattern's symbol on each.
    pub fn planets(&self) -> Vec<Vec<(Cell, u8)>> {
        let (height, width) = (self.pattern.len(), self.pattern[0].len());
        let mut planets = Vec::new();
        for top in 0..=self.map.len() - height {
            for left in 0..=self.map[0].len() - width {
                let cells = (0..height * width).map(|i| (i / width, i % width));
                let cells = cells.map(|(r, c)| ((top + r, left + c), self.pattern[r][c]));
                let suits = |(cell, symbol): (Cell, u8)| match symbol {
                    b'*' | b'-' => self.ores.contains_key(&self.letter(cell)),
                    letter => letter == self.letter(cell),
                };
                if cells.clone().all(suits) {
                    planets.push(cells.collect());
                }
            }
        }
        planets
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
        let sides = [
            (r.wrapping_sub(1), c),
            (r + 1, c),
            (r, c.wrapping_sub(1)),
            (r, c + 1),
        ];
        sides
            .into_iter()
            .filter(|&(r, c)| r < self.map.len() && c < self.map[0].len())
    }

    fn letter(&self, (row, column): Cell) -> u8 {
        self.map[row][column]
    }
}
