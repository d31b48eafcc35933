//! The rules as tables. The problem states 300 ms and 1000 KB. Its budgets are 50 ms and 100 KB.

use super::*;
use crate::judging::rules::Options;
use crate::model::case::{Expected, Feed};
use crate::model::language::Language::{C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::outcome::{Answer, Run, Unchecked, WorkingMemory};
use crate::model::problem::{Package, Problem};
use crate::model::{budget::Budget, limits::Limits, verdict::Verdict};
use Role::{Attempt, Command, Solution};
use serde_json::json;
use std::time::Duration;

fn problem(judge: &str, stated: bool) -> Problem {
    let mut table = json!({
        "title": "", "link": "", "contest": "", "technique": "", "judge": judge,
        "time-ms": 50, "memory-kb": 100, "pipe-memory-kb": 600,
    });
    if stated {
        table["stated-time-ms"] = 300.into();
        table["stated-memory-kb"] = 1000.into();
    }
    let package = Package {
        metadata: json!({ "problem": table }),
        ..Package::default()
    };
    Problem::of(&package).unwrap()
}

fn options(flag: &str) -> Options {
    Options {
        budget: flag == "budget",
        timeout: (flag == "timeout").then_some(Duration::from_secs(7)),
        strict: flag == "strict",
        debug: flag == "debug",
    }
}

#[test]
fn each_judge_has_its_limits_for_each_language() {
    #[rustfmt::skip]
    let table = [
        // Whether the statement gives limits. Then the time, the resident size and the stack.
        ("prologin",   true,  Rust,       300,    14_288,    1 << 20),
        ("prologin",   true,  Cpp,        300,    14_288,    1 << 20),
        ("prologin",   true,  Python,     4500,   32_096,    1 << 20),
        ("prologin",   true,  Php,        2400,   86_864,    1 << 20),
        ("prologin",   true,  JavaScript, 1500,   66_096,    1 << 20),
        ("prologin",   false, C,          2000,   256 << 10, 1 << 20),
        ("codingame",  true,  Python,     300,    1000,      8 << 10),
        ("battledev",  false, Rust,       2000,   256 << 10, 256 << 10),
        ("battledev",  false, Python,     10_000, 512 << 10, 8 << 10),
        ("battledev",  false, Php,        10_000, 512 << 10, 8 << 10),
        ("atcoder",    true,  Python,     300,    1000,      1000),
        ("codeforces", true,  JavaScript, 300,    1000,      256 << 10),
    ];
    for (judge, is_stated, language, ms, kb, stack_kb) in table {
        let limits = Limits::of(&problem(judge, is_stated), language);
        let found = (
            limits.time_ms.most,
            limits.resident_kb.most,
            limits.stack_kb,
        );
        assert_eq!(found, (ms, kb, stack_kb), "{judge}, {language:?}");
    }
}

#[test]
fn a_budget_that_is_not_below_the_limit_has_no_effect() {
    let budget = |judge, time_ms, memory_kb| {
        let mut problem = problem(judge, true);
        problem.facts.time_ms = Some(time_ms);
        problem.facts.memory_kb = Some(memory_kb);
        Budget::of(&problem).map(|budget| (budget.time_ms, budget.memory_kb))
    };
    assert_eq!(budget("atcoder", 300, 1000), None);
    assert_eq!(budget("atcoder", 299, 1000), Some((Some(299), None)));
    assert_eq!(budget("atcoder", 900, 999), Some((None, Some(999))));
    // Prologin's cap is far above the statement's figure.
    assert_eq!(budget("prologin", 300, 1000), Some((None, Some(1000))));
}

#[test]
fn an_input_comes_in_both_ways_only_if_the_judge_or_a_budget_asks_for_that() {
    use Feed::{File, Pipe};
    for (judge, role, kind, expected) in [
        ("codeforces", Attempt(Rust), Kind::Largest, &[File][..]),
        ("prologin", Attempt(Rust), Kind::Largest, &[Pipe]),
        ("prologin", Solution, Kind::Sample, &[Pipe]),
        ("prologin", Solution, Kind::Largest, &[File, Pipe]),
        ("atcoder", Attempt(Python), Kind::Largest, &[File, Pipe]),
        ("atcoder", Attempt(Python), Kind::Sample, &[File]),
    ] {
        let rules = Rules::of(role, &problem(judge, true), options(""));
        assert_eq!(rules.feeds(&case(kind)), expected, "{judge}, {kind:?}");
    }
}

fn case(kind: Kind) -> Case {
    Case::new(String::new(), kind, String::new(), Expected::Unknown)
}

fn right_answer(ms: u64, working_kb: Option<u64>, resident_kb: u64) -> Outcome {
    let run = Run {
        status: Default::default(),
        time: Duration::from_millis(ms),
        resident_kb,
        stop: None,
        stdout: Vec::new(),
        stderr: String::new(),
    };
    let mut outcome = Outcome::with_answer(run, Answer::Right);
    outcome.memory = working_kb.map(|kb| WorkingMemory {
        heap: kb * 1024,
        stack: 0,
        statics: 0,
    });
    outcome
}

#[test]
fn figures_give_a_verdict_and_notes() {
    use Kind::{Given, Largest, Malformed, Random, Sample};
    use Verdict::{Accepted, Failed, MemoryLimit, TimeLimit, Unsure};
    #[rustfmt::skip]
    let table = [
        // The time, working memory and resident size, then the verdict and the number of notes.
        (Solution,        "",        Sample,    50,   Some(100),  2000,   Accepted,    0),
        (Solution,        "",        Sample,    51,   Some(100),  2000,   TimeLimit,   0),
        (Solution,        "",        Largest,   150,  Some(100),  2000,   Accepted,    1),
        (Solution,        "strict",  Largest,   150,  Some(100),  2000,   Accepted,    1),
        (Solution,        "",        Largest,   151,  Some(100),  2000,   TimeLimit,   0),
        (Solution,        "",        Largest,   1,    Some(101),  2000,   MemoryLimit, 0),
        (Solution,        "",        Sample,    1,    Some(1),    14_289, MemoryLimit, 0),
        (Solution,        "",        Sample,    1,    None,       2000,   Accepted,    0),
        (Solution,        "strict",  Sample,    1,    None,       2000,   Failed,      0),
        (Solution,        "",        Random,    1,    None,       2000,   Accepted,    0),
        (Solution,        "",        Random,    1,    None,       9000,   Accepted,    0),
        (Solution,        "",        Malformed, 400,  None,       2000,   Accepted,    0),
        (Attempt(C),      "",        Given,     300,  None,       2000,   Unsure,      0),
        (Attempt(C),      "",        Given,     301,  None,       2000,   TimeLimit,   0),
        (Attempt(Rust),   "",        Sample,    300,  Some(1000), 3000,   Accepted,    2),
        (Attempt(Rust),   "",        Sample,    1,    Some(9000), 9999,   Accepted,    1),
        (Attempt(Rust),   "budget",  Sample,    1,    Some(101),  3000,   MemoryLimit, 0),
        (Attempt(Rust),   "budget",  Largest,   51,   Some(1),    3000,   TimeLimit,   0),
        (Attempt(Python), "",        Sample,    4500, None,       32_096, Accepted,    0),
        (Attempt(Python), "",        Random,    4501, None,       9000,   TimeLimit,   0),
        (Attempt(Python), "timeout", Sample,    4501, None,       9000,   Accepted,    1),
        (Attempt(Cpp),    "",        Sample,    1,    None,       14_289, MemoryLimit, 0),
        (Attempt(Cpp),    "",        Sample,    51,   None,       14_288, Accepted,    0),
        (Command,         "",        Sample,    301,  None,       14_289, Accepted,    2),
    ];
    for (row, (role, flag, kind, ms, working, resident, verdict, notes)) in (1..).zip(table) {
        let rules = Rules::of(role, &problem("prologin", true), options(flag));
        let mut outcome = right_answer(ms, working, resident);
        // Here a file of the user's has no expected output.
        if kind == Given {
            outcome.answer = Answer::Unchecked(Unchecked::NotCompared);
        }
        if working.is_none() && rules.needs_a_memory_run(&case(kind), &outcome) {
            outcome.unmeasured = Some(Unmeasured::OtherSystem);
        }
        rules.apply(&case(kind), &mut outcome);
        let found = (outcome.verdict(), outcome.noted.len());
        assert_eq!(found, (verdict, notes), "row {row}");
    }
}

#[test]
fn a_missing_figure_costs_an_attempt_nothing() {
    let rules = Rules::of(Attempt(Rust), &problem("prologin", true), options(""));
    for reason in [Unmeasured::TooSlow, Unmeasured::NoReport] {
        let mut outcome = right_answer(1, None, 2000);
        outcome.unmeasured = Some(reason);
        rules.apply(&case(Kind::Sample), &mut outcome);
        assert_eq!(outcome.verdict(), Verdict::Accepted);
    }
}

#[test]
fn the_reason_for_a_missing_figure_decides_the_verdict() {
    for (reason, flag, verdict) in [
        (Unmeasured::OtherSystem, "", Verdict::Accepted),
        (Unmeasured::OtherSystem, "strict", Verdict::Failed),
        (Unmeasured::TooSlow, "", Verdict::Unsure),
        (Unmeasured::TooSlow, "strict", Verdict::Failed),
        (Unmeasured::NoReport, "", Verdict::Failed),
    ] {
        let rules = Rules::of(Solution, &problem("prologin", true), options(flag));
        let mut outcome = right_answer(1, None, 2000);
        outcome.unmeasured = Some(reason);
        rules.apply(&case(Kind::Sample), &mut outcome);
        assert_eq!(outcome.verdict(), verdict);
    }
}

#[test]
fn only_a_run_that_a_spike_could_explain_is_repeated() {
    let stopped = Some(CaseFault::Stopped(Stop::Cpu(Duration::ZERO)));
    for (role, kind, ms, fault, expected) in [
        (Solution, Kind::Largest, 50, None, false),
        (Solution, Kind::Largest, 51, None, true),
        (Solution, Kind::Largest, 650, stopped.clone(), false),
        (Solution, Kind::Sample, 550, stopped.clone(), false),
        (Attempt(Rust), Kind::Largest, 300, None, false),
        (Attempt(Rust), Kind::Largest, 301, None, true),
        (
            Attempt(Rust),
            Kind::Largest,
            301,
            Some(CaseFault::Crash),
            false,
        ),
        (Attempt(Rust), Kind::Largest, 800, stopped, false),
        (Command, Kind::Largest, 9000, None, false),
    ] {
        let rules = Rules::of(role, &problem("prologin", true), options(""));
        let mut outcome = right_answer(ms, None, 0);
        outcome.fault = fault;
        let found = rules.deserves_another_run(&case(kind), &outcome);
        assert_eq!(found, expected, "{role:?}, {kind:?}, {ms} ms");
    }
}

#[test]
fn our_reading_binds_only_a_solution() {
    let mut doubtful = case(Kind::Sample);
    doubtful.open_point = Some("a doubt".into());
    for (role, counts) in [(Solution, true), (Attempt(Rust), false), (Command, false)] {
        let rules = Rules::of(role, &problem("prologin", true), options("budget"));
        assert!(rules.can_fail_on(&case(Kind::Sample)));
        assert_eq!(rules.can_fail_on(&doubtful), counts);
    }
}
