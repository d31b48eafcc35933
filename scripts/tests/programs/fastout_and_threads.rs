// The real crate hangs on this program or refuses it. The input names the function to run.
use proconio::{fastout, input};
use std::{fmt, sync::mpsc, thread, time::Duration};

fn plain() {
    println!("plain");
}

#[fastout]
fn helper() {
    thread::spawn(plain).join().unwrap();
    println!("main");
}

#[fastout]
fn closure() {
    println!("before");
    thread::spawn(|| println!("inside")).join().unwrap();
    println!("after");
}

#[fastout]
fn recursive(depth: u32) {
    if depth > 0 {
        thread::spawn(move || recursive(depth - 1)).join().unwrap();
        recursive(depth - 1);
    }
    print!("{}", depth);
}

/// Prints short lines in pieces, and some lines that are longer than the buffer.
#[fastout]
fn lines_of(worker: u32) {
    for line in 0..3000 {
        print!("{} ", worker);
        thread::yield_now();
        println!("{}", line);
        if line % 1000 == 0 {
            println!("{} {}", worker, "x".repeat(20_000));
        }
    }
}

#[fastout]
fn crowd() {
    thread::scope(|scope| {
        for worker in 0..3 {
            scope.spawn(move || lines_of(worker));
        }
        for worker in 3..5 {
            scope.spawn(move || (0..3000).for_each(|line| println!("{} {}", worker, line)));
        }
        lines_of(5);
    });
}

#[fastout]
fn never_ends(started: mpsc::Sender<()>) {
    started.send(()).unwrap();
    loop {
        thread::park();
    }
}

fn detached() {
    let (started, has_started) = mpsc::channel();
    thread::spawn(move || never_ends(started));
    has_started.recv().unwrap();
    closure_only();
}

#[fastout]
fn closure_only() {
    thread::spawn(|| println!("inside")).join().unwrap();
}

#[fastout]
fn spawn_and_return(go: mpsc::Receiver<()>) -> thread::JoinHandle<()> {
    println!("early");
    thread::spawn(move || {
        go.recv().unwrap();
        println!("late");
    })
}

fn outlives() {
    let (go, wait) = mpsc::channel();
    let late = spawn_and_return(wait);
    go.send(()).unwrap();
    late.join().unwrap();
}

/// Prints while it is being printed, and then panics.
struct Noisy;

impl fmt::Display for Noisy {
    #[fastout]
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        println!("noise");
        panic!("on purpose")
    }
}

#[fastout]
fn panics() {
    println!("before");
    assert!(thread::spawn(|| println!("{}", Noisy)).join().is_err());
    println!("after");
}

#[fastout]
fn exits() {
    thread::spawn(plain).join().unwrap();
    println!("lost");
    thread::spawn(|| println!("lost too")).join().unwrap();
    std::process::exit(0);
}

fn main() {
    // If the program hangs, this makes the test fail.
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(60));
        std::process::abort();
    });
    input! { name: String }
    match name.as_str() {
        "helper" => helper(),
        "closure" => closure(),
        "recursive" => recursive(2),
        "crowd" => crowd(),
        "detached" => detached(),
        "outlives" => outlives(),
        "panics" => panics(),
        "exits" => exits(),
        _ => panic!("no such function"),
    }
}
