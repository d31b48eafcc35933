//! Random maps with planets stamped on them, answered by trying every set of planets.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod dijkstra_and_knapsack;
    pub mod try_every_set;
}

use approaches::try_every_set::{best_haul, corners, planets, read_space, Space};
use itertools::{iproduct, Itertools};
use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed, Reading, Rng};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .our_readings(READINGS)
    .sizes(&[20, 22, 24, 26, 100], many_planets);
kit::main!(ORACLE);

/// The statement does not clearly allow these inputs, and no published case has them.
const READINGS: &[Reading] = &[
    ("an ore's letter in its pattern", |input| {
        has_letter(input, true)
    }),
    ("a pattern with no structural cell", |input| {
        !has_letter(input, false)
    }),
];

/// Whether the pattern has an ore's letter (if `of_an_ore`), or else a structural cell's letter.
fn has_letter(input: &str, of_an_ore: bool) -> bool {
    let Space {
        pattern, values, ..
    } = read(input);
    let mut letters = pattern
        .iter()
        .flatten()
        .filter(|symbol| symbol.is_alphabetic());
    letters.any(|&letter| values[letter as usize].is_some() == of_an_ore)
}

fn read(input: &str) -> Space {
    read_space(input.as_bytes())
}

fn inputs() -> BoxedStrategy<String> {
    let sizes = (1..11_usize, 1..16_usize, 1..4_usize, 1..4_usize);
    let letters = || prop_oneof![4 => 1..4_usize, 1 => 1..14_usize];
    (sizes, letters(), letters(), 0..12_usize, any::<u64>())
        .prop_map(|((n1, n2, k1, k2), s, m, stamps, seed)| {
            let rng = &mut Rng::with_seed(seed);
            let mut alphabet = ('a'..='z').collect_vec();
            rng.shuffle(&mut alphabet);
            let structural = &alphabet[..s];
            let ores = &alphabet[s..s + m];
            let mut symbols = [&structural[..s.min(3)], &['*', '*', '*', '-']].concat();
            if rng.u8(..8) == 0 {
                symbols.push(ores[0]);
            }
            let pattern = random_grid(rng, (k1.min(n1), k2.min(n2)), &symbols);
            let mut map = random_grid(rng, (n1, n2), &alphabet[..s + m]);
            (0..stamps).for_each(|_| stamp(rng, &mut map, &pattern, ores));
            let (cheapest, dearest) = [(0, 1), (0, 9), (1, 9), (1, 30)][rng.usize(..4)];
            let legend = legend(rng, structural, ores, 30, cheapest..=dearest);
            let row = rng.usize(..n1);
            let column = rng.usize(..n2);
            let days = rng.usize(..10 * dearest);
            format!(
                "{}{}{legend}{row} {column}\n{days}\n",
                text(&map),
                text(&pattern)
            )
        })
        .prop_filter(
            "few planets, disjoint, and on more than one cell",
            |input| {
                let space = read(input);
                let height = space.pattern.len();
                let width = space.pattern[0].len();
                let cells = |(top, left)| iproduct!(top..top + height, left..left + width);
                let corners = corners(&space);
                let has_room = space.map.concat().len() > 1;
                has_room && corners.len() <= 10 && corners.into_iter().flat_map(cells).all_unique()
            },
        )
        .boxed()
}

fn random_grid(rng: &mut Rng, (height, width): (usize, usize), symbols: &[char]) -> Vec<Vec<char>> {
    let mut row = || {
        (0..width)
            .map(|_| symbols[rng.usize(..symbols.len())])
            .collect()
    };
    (0..height).map(|_| row()).collect()
}

fn stamp(rng: &mut Rng, map: &mut [Vec<char>], pattern: &[Vec<char>], ores: &[char]) {
    let top = rng.usize(..=map.len() - pattern.len());
    let left = rng.usize(..=map[0].len() - pattern[0].len());
    for (row, symbols) in map[top..].iter_mut().zip(pattern) {
        for (cell, &symbol) in row[left..].iter_mut().zip(symbols) {
            let ore = ores[rng.usize(..ores.len())];
            *cell = if symbol.is_alphabetic() { symbol } else { ore };
        }
    }
}

fn text(grid: &[Vec<char>]) -> String {
    let rows = kit::lines(grid.iter().map(String::from_iter));
    format!("{} {}\n{rows}", grid.len(), grid[0].len())
}

/// Lists the letters, the values and the costs, each in a different order. The first ore has the
/// greatest value, and the first structural letter has the greatest cost.
fn legend(
    rng: &mut Rng,
    structural: &[char],
    ores: &[char],
    richest: usize,
    costs: std::ops::RangeInclusive<usize>,
) -> String {
    let mut table = |letters: &[char], range: std::ops::RangeInclusive<usize>| {
        let mut lines = vec![format!("{} {}", letters[0], range.end())];
        for letter in &letters[1..] {
            lines.push(format!("{letter} {}", rng.usize(range.clone())));
        }
        rng.shuffle(&mut lines);
        kit::lines(lines)
    };
    let values = table(ores, 0..=richest);
    let costs = table(&[structural, ores].concat(), costs);
    let listed = kit::spaced(structural.iter().rev());
    format!(
        "{}\n{listed}\n{}\n{values}{costs}",
        structural.len(),
        ores.len()
    )
}

fn brute_force(input: &str) -> String {
    let space = read(input);
    kit::lines([best_haul(&planets(&space), space.days)])
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let space = read(input);
    let size = |grid: &[Vec<char>]| (grid.len(), grid[0].len());
    let ((n1, n2), (k1, k2)) = (size(&space.map), size(&space.pattern));
    let ores = space.values.iter().flatten().copied().collect_vec();
    let s = kit::numbers(input.split_whitespace().nth(n1 + k1 + 4).unwrap())[0];
    let costs = space
        .map
        .concat()
        .into_iter()
        .map(|letter| space.costs[letter as usize])
        .collect_vec();
    for (name, side) in [("N1", n1), ("N2", n2), ("K1", k1), ("K2", k2)] {
        bounds.value(name, side, 1..=100_000);
    }
    bounds.value("S", s, 1..=25);
    bounds.value("M", ores.len(), 1..=25);
    bounds.each("value", ores.clone(), 0..=1000);
    bounds.each("cost", costs.clone(), 0..=10_000);
    bounds.value("D", space.days, 0..=1_000_000);
    bounds.shape(
        "the base on the last of 10^5 cells",
        space.base.0 * n2 + space.base.1 == 99_999,
    );
    // The plain search would take too long on the inputs that are made to defeat it.
    if k1 * k2 <= 1000 {
        let count = corners(&space).len();
        bounds.value("number of planets", count, 0..=100);
        let all = (
            n1 * n2,
            count,
            space.days,
            s + ores.len(),
            ores.iter().max(),
            costs.iter().max(),
        );
        bounds.shape(
            "all at most",
            all == (100_000, 100, 1_000_000, 26, Some(&1000), Some(&10_000)),
        );
    }
}

fn largest() -> Vec<Largest> {
    let one_cell = "1 1\no\n1 1\nh\n1\nh\n1\no 5\nh 1\no 1\n0 0\n0\n";
    vec![
        all_at_most(),
        richest(),
        dearest_row(),
        out_of_reach(),
        just_in_reach(),
        same_hash("same-hash-row", "1 2050", ""),
        same_hash("same-hash-column", "2050 1", "\n"),
        near_matches("near-matches-row", (1, 100_000), (1, 50_000)),
        near_matches("near-matches-column", (100_000, 1), (50_000, 1)),
        near_matches("near-matches-square", (316, 316), (158, 158)),
        near_matches("pattern-is-the-row", (1, 100_000), (1, 100_000)),
        near_matches("pattern-is-the-column", (100_000, 1), (100_000, 1)),
        all_letters("all-letters-row", (1, 100_000), (1, 50_000)),
        all_letters("all-letters-column", (100_000, 1), (50_000, 1)),
        winding_way("winding-way-narrow", 3),
        winding_way("winding-way-wide", 25),
        one_planet_fills_the_map(),
        every_ore(),
        Largest::new("one-cell", one_cell.into(), 0),
    ]
}

/// 250 × 400 ores, with a `z` at the corner of each of the first blocks of 25 × 40.
fn blocks(count: usize, mut ore: impl FnMut() -> char) -> String {
    let mut map = vec![String::new(); 250];
    for (row, column) in iproduct!(0..250, 0..400) {
        let corner = row % 25 == 0 && column % 40 == 0 && row / 25 * 10 + column / 40 < count;
        map[row].push(if corner { 'z' } else { ore() });
    }
    format!("250 400\n{}", kit::lines(map))
}

/// D = 10^6. Each trip takes a few percent of D. So any one planet fits, but all 100 do not.
fn many_planets(count: usize) -> String {
    let rng = &mut Rng::with_seed(1);
    let ores = ('a'..='y').collect_vec();
    let map = blocks(count, || rng.char('a'..='y'));
    let legend = legend(rng, &['z'], &ores, 1000, 60..=120);
    format!("{map}1 2\nz*\n{legend}120 210\n1000000\n")
}

/// The map is taller than wide. Most letters are structural, and their costs differ widely, so the
/// cheapest paths wind.
fn all_at_most() -> Largest {
    let rng = &mut Rng::with_seed(1);
    let letters = ('a'..='z').collect_vec();
    let (structural, ores) = letters.split_at(22);
    let mut map = random_grid(rng, (1000, 100), &letters[1..]);
    // Only the planets hold an `a`. The map's first cell and its last cell are each in a planet.
    for planet in 0..100 {
        let top = planet * 998 / 99;
        let left = planet * 98 / 99;
        map[top][left..left + 2].copy_from_slice(&['a', 'v']);
        map[top + 1][left..left + 2].copy_from_slice(&[ores[planet % 4], 'z']);
    }
    let legend = legend(rng, structural, ores, 1000, 0..=300).replace("a 300", "a 10000");
    let input = format!("{}2 2\nav\n*-\n{legend}999 99\n1000000\n", text(&map));
    let answer = by_value(&input);
    Largest::new("all-at-most", input, answer)
}

/// The brute force cannot try so many sets. This finds the fewest days for each total value.
fn by_value(input: &str) -> usize {
    let mut fewest_days = vec![usize::MAX / 2; 100_001];
    fewest_days[0] = 0;
    for planet in planets(&read(input)) {
        for total in (planet.value..fewest_days.len()).rev() {
            let with_it = fewest_days[total - planet.value] + planet.trip;
            fewest_days[total] = fewest_days[total].min(with_it);
        }
    }
    let answer = fewest_days.iter().rposition(|&days| days <= 1_000_000);
    answer.unwrap()
}

/// One planet holds each of 25 ores once.
fn every_ore() -> Largest {
    let ores = ('a'..='y').collect_vec();
    let legend = legend(&mut Rng::with_seed(1), &['z'], &ores, 1000, 1..=9);
    let row = String::from_iter(&ores);
    let pattern = "*".repeat(25);
    let input = format!("1 26\n{row}z\n1 26\n{pattern}z\n{legend}0 0\n999\n");
    ORACLE.oracle.largest("every-ore", input)
}

/// Every step takes 0 days, so the one planet is mined even with D = 0. The 25 other letters are
/// structural, and fill the planet's last row.
fn one_planet_fills_the_map() -> Largest {
    let structural = ('b'..='z').collect_vec();
    let last_row = String::from_iter(structural.iter().cycle().take(400));
    let grid = |ore: &str| {
        format!(
            "250 400\n{}{last_row}\n",
            (ore.repeat(400) + "\n").repeat(249)
        )
    };
    let legend = legend(&mut Rng::with_seed(1), &structural, &['a'], 1000, 0..=0);
    let input = format!("{}{}{legend}0 0\n0\n", grid("a"), grid("*"));
    Largest::new("one-planet-for-free", input, 1000 * 249 * 400)
}

/// Planets cover the map. Every trip takes less than 1,300 days, so all the planets are mined. The
/// answer is an odd number near 10^8, which an `f32` cannot hold.
fn richest() -> Largest {
    let map = blocks(100, || 'o').replacen('o', "p", 1);
    let pattern = ("*".repeat(40) + "\n").repeat(25).replacen('*', "z", 1);
    let legend = "1\nz\n2\no 1000\np 999\no 1\np 1\nz 1\n";
    let input = format!("{map}25 40\n{pattern}{legend}0 0\n1000000\n");
    Largest::new("richest", input, 100 * 999 * 1000 - 1)
}

/// Each step takes 10^4 days, so the far end is a trip of 2 × 10^9. Few planets are in reach.
fn dearest_row() -> Largest {
    let near = "ooooooozoo".repeat(6);
    let far = ("o".repeat(1998) + "zo").repeat(49);
    let row = near + &"o".repeat(1940) + &far;
    let rest = "1 2\nz*\n1\nz\n1\no 1000\no 10000\nz 10000\n0 0\n1000000\n";
    ORACLE
        .oracle
        .largest("dearest-row", format!("1 100000\n{row}\n{rest}"))
}

/// The one planet is a trip of 1,140,000 days away, which is just above D.
fn out_of_reach() -> Largest {
    let rest = "1 2\nz*\n1\nz\n1\no 7\no 10000\nz 10000\n0 0\n1000000\n";
    let input = format!("1 60\n{}zo\n{rest}", "o".repeat(58));
    Largest::new("out-of-reach", input, 0)
}

/// The planet worth 7 is at a distance of 505,000, and its trip takes exactly D days. No greater
/// distance can matter. The planet worth 9 is farther. So any smaller "infinity" changes the
/// answer.
fn just_in_reach() -> Largest {
    let values = "3\nb c z\n3\no 0\np 7\nq 9\n";
    let costs = "b 0\nc 5000\nz 10000\no 10000\np 10000\nq 10000\n";
    let row = format!("bc{}zpoooozq", "o".repeat(50));
    let input = format!("1 60\n{row}\n1 2\nz*\n{values}{costs}0 0\n1000000\n");
    Largest::new("just-in-reach", input, 7)
}

/// The pattern is the Thue–Morse sequence, and the map is its opposite, so there is no planet.
/// But the two have the same polynomial hash modulo 2⁶⁴, in any odd base.
fn same_hash(name: &'static str, size: &str, separator: &str) -> Largest {
    let grid = |even: char, odd: char, end: &str| {
        let cell = |i: u32| if i.count_ones() % 2 == 0 { even } else { odd };
        let cells = (0..2048).map(cell).chain(end.chars()).join(separator);
        format!("{size}\n{cells}\n")
    };
    let grids = grid('o', 'h', "ho") + &grid('h', '*', "h*");
    Largest::new(name, grids + "1\nh\n1\no 7\no 1\nh 1\n0 0\n9\n", 0)
}

/// A grid of one symbol, with another symbol in its last cell.
fn filled((height, width): (usize, usize), fill: &str, last: char) -> String {
    let rows = (fill.repeat(width) + "\n").repeat(height - 1);
    format!("{height} {width}\n{rows}{}{last}\n", fill.repeat(width - 1))
}

/// What follows the pattern: `h` is structural, `o` is worth 7, each step takes a day, and D = 10^6.
const H_AND_O: &str = "1\nh\n1\no 7\no 1\nh 1\n0 0\n1000000\n";

/// The map and the pattern are all ore, except for their last cell. So a wrong placement fails only
/// at its last cell. The one planet is less than 2 × 10^5 days away, and is worth 7 for each `*`.
fn near_matches(name: &'static str, map: (usize, usize), pattern: (usize, usize)) -> Largest {
    let input = filled(map, "o", 'h') + &filled(pattern, "*", 'h') + H_AND_O;
    Largest::new(name, input, 7 * (pattern.0 * pattern.1 - 1))
}

/// The opposite of `near_matches`, for a program that compares the pattern's letters first. Every
/// letter matches everywhere, and only the one `*` at the end rules a placement out.
fn all_letters(name: &'static str, map: (usize, usize), pattern: (usize, usize)) -> Largest {
    let input = filled(map, "h", 'o') + &filled(pattern, "h", '*') + H_AND_O;
    Largest::new(name, input, 7)
}

/// Every second column is a wall. A wall costs 0 days at one end, and a day more for each row from
/// there. The free ends are at the bottom and at the top in turn, so the free way winds.
///
/// Each longer way to a cell is a little cheaper, so a search with no heap improves each cell
/// thousands of times. A wide map is the worst for a queue, and a narrow map for repeated sweeps.
/// No distance is above D, so it does not help to stop there. The one planet has a free trip.
fn winding_way(name: &'static str, height: usize) -> Largest {
    let width = 100_000 / height;
    let letters = ('a'..='y').collect_vec();
    let mut map = vec![vec!['a'; width]; height];
    for (row, column) in iproduct!(0..height, (1..width - 3).step_by(2)) {
        let is_free_below = column % 4 == 1;
        map[row][column] = letters[if is_free_below { height - 1 - row } else { row }];
    }
    map[0][width - 1] = 'z';
    let structural = kit::spaced(&letters);
    let costs = kit::lines((0..25).map(|cost| format!("{} {cost}", letters[cost])));
    let legend = format!("25\n{structural}\n1\nz 7\n{costs}z 0\n");
    let input = format!("{}1 2\na*\n{legend}0 0\n1000000\n", text(&map));
    Largest::new(name, input, 7)
}

fn malformed() -> Vec<Malformed> {
    let legal = "1 4\nooho\n1 2\nh*\n1\nh\n1\no 5\no 1\nh 2\n0 0\n9\n";
    let crowded = format!("1 202\n{}", "ho".repeat(101));
    let changes = [
        (legal, "", "end of input"),
        ("1 4", "4000000000 4000000000", "from 1 to 10^5 cells"),
        ("ooho", "ooh", "a map row is not 4 cells wide"),
        ("ooho", "oxho", "a map letter is not listed"),
        ("1 4\nooho", &crowded, "more than 100 planets"),
        ("ooho\n1 2\nh*", "oooh\n1 2\n**", "two planets overlap"),
        ("h*", "h?", "a pattern letter is not listed"),
        ("1 2\nh*", "2 1\nh\n*", "larger than the map"),
        ("1\nh\n", "4000000000\nh\n", "above 26"),
        ("1\nh\n", "1\nH\n", "not from a to z"),
        ("1\nh\n", "1\no\n", "listed twice"),
        ("o 5", "o 1001", "value of o is above 1000"),
        ("h 2", "h 10001", "h has no cost"),
        ("h 2", "o 2", "h has no cost"),
        ("0 0", "0 4", "off the map"),
        ("9", "1000001", "D is above"),
        ("9", "9 9", "goes on after D"),
    ];
    kit::spoiled(legal, &changes)
}

#[test]
fn random_maps_often_force_a_choice_of_planets() {
    let forces_a_choice = |input: &&String| {
        let space = read(input);
        let trips = planets(&space).into_iter().map(|planet| planet.trip);
        trips.filter(|&trip| trip <= space.days).sum::<usize>() > space.days
    };
    let inputs = ORACLE.oracle.draw(300);
    let choices = inputs.iter().filter(forces_a_choice).count();
    assert!(choices >= 45, "{choices} of 300");
}
