//! Shows the planets on the map, the round trip to each cell, and the planets to mine.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use itertools::Itertools;
use kit::ink::Ink;
use solution::{appraise, find_planets, offsets, read_space, round_trips, Grid, Planet};

const MOST_ROWS: usize = 30;
const COLUMNS: usize = 76;

fn main() {
    let (space, base, days) = read_space();
    let map = &space.map;
    let corners = find_planets(&space);
    let trips = round_trips(&space, base);
    let planets = corners
        .iter()
        .map(|&at| appraise(&space, at, &trips))
        .collect_vec();
    let (haul, chosen) = choose(&planets, days);
    let is_chosen = |planet: usize| chosen >> planet & 1 == 1;

    let mut owners = vec![None; map.cells.len()];
    for (planet, corner) in corners.iter().enumerate() {
        for (_, offset) in offsets(&space) {
            owners[corner + offset] = Some(planet);
        }
    }
    let paint = |cell: usize, text: String| match owners[cell] {
        Some(planet) if is_chosen(planet) => Ink::Green.paint(text),
        Some(_) => Ink::Yellow.paint(text),
        None => Ink::Faint.paint(text),
    };
    let letter = |cell: usize| {
        let letter = map.cells[cell];
        let letter = owners[cell].map_or(letter, |_| letter.to_ascii_uppercase());
        format!("{}{letter}", if cell == base { "@" } else { "" })
    };
    println!("The map, with its planets in capitals and @ before the base:");
    draw(map, &letter, &paint);
    println!("The days to go to each cell and come back:");
    draw(map, &|cell| trips[cell].to_string(), &paint);

    println!("Each planet: the row and column of its top left cell, its value, and the days");
    println!("of its cheapest round trip. \"mined\" marks the best set of planets.");
    println!("planet at    value       trip");
    for (number, (planet, corner)) in planets.iter().zip(&corners).enumerate() {
        let place = format!("{} {}", corner / map.width, corner % map.width);
        let trip = match planet.trip {
            usize::MAX => "impossible".into(),
            trip => trip.to_string(),
        };
        let line = format!("{place:<9} {:>8} {trip:>10}", planet.value);
        if is_chosen(number) {
            println!("{}", Ink::Green.paint(line + "  mined"));
        } else {
            println!("{line}");
        }
    }
    let spent = (0..planets.len())
        .filter(|&it| is_chosen(it))
        .map(|it| planets[it].trip);
    println!(
        "\nThe mined planets are worth {haul}, and take {} of the {days} days.",
        spent.sum::<usize>()
    );
}

/// The solution's knapsack. Each value also has a set of bits, which says which planets it uses.
fn choose(planets: &[Planet], days: usize) -> (i32, u128) {
    let mut best = vec![(0, 0); days + 1];
    for (number, planet) in planets.iter().enumerate() {
        for d in (planet.trip..=days).rev() {
            let (value, chosen) = best[d - planet.trip];
            if value + planet.value > best[d].0 {
                best[d] = (value + planet.value, chosen | 1 << number);
            }
        }
    }
    best[days]
}

fn draw(map: &Grid, text: &dyn Fn(usize) -> String, paint: &dyn Fn(usize, String) -> String) {
    let width = 1
        + (0..map.cells.len())
            .map(|cell| text(cell).len())
            .fold(0, usize::max);
    let height = map.cells.len() / map.width;
    let rows = height.min(MOST_ROWS);
    let columns = map.width.min(COLUMNS / width);
    for row in 0..rows {
        let cells = row * map.width..row * map.width + columns;
        let mut cells = cells.map(|cell| paint(cell, format!("{:>width$}", text(cell))));
        let more = if columns < map.width { " …" } else { "" };
        println!(" {}{more}", cells.join(""));
    }
    if rows < height {
        println!("  … and {} more rows", height - rows);
    }
    println!();
}
