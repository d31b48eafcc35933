//! The rules as tables. The problem states 300 ms and 1000 KB. Its budgets are 50 ms and 100 KB.

use super::*;
use crate::model::language::Language::{C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::outcome::{Run, Stop, WorkingMemory};
use crate::model::{problem::Package, verdict::Verdict};
use Role::{Attempt, Command, Solution};
use serde_json::json;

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

/// As `hard/soft`.
fn written(limits: Thresholds) -> String {
    let most = |limit: Option<Limit>| limit.map_or("-".into(), |limit| limit.most.to_string());
    format!("{}/{}", most(limits.hard), most(limits.soft))
}

#[test]
fn each_program_has_its_bounds() {
    #[rustfmt::skip]
    let table = [
        // The time, that on a largest input, working memory, that from a pipe, resident, timeout.
        ("prologin",   Solution,            "",        "50/- 150/50 100/- 600/- 14288/- None"),
        ("prologin",   Attempt(Rust),       "",        "300/50 300/50 1000/100 1000/600 14288/- None"),
        ("prologin",   Attempt(Rust),       "timeout", "300/50 300/50 1000/100 1000/600 14288/- None"),
        ("prologin",   Attempt(Rust),       "budget",  "50/- 50/- 100/- 600/- 14288/- None"),
        ("prologin",   Attempt(C),          "",        "300/- 300/- 1000/- 1000/- 14288/- None"),
        ("prologin",   Attempt(Cpp),        "",        "300/- 300/- 1000/- 1000/- 14288/- None"),
        ("prologin",   Attempt(Python),     "",        "4500/- 4500/- -/- -/- 32096/- None"),
        ("prologin",   Attempt(Python),     "timeout", "-/4500 -/4500 -/- -/- 32096/- Some(7s)"),
        ("prologin",   Attempt(Php),        "",        "2400/- 2400/- -/- -/- 86864/- None"),
        ("prologin",   Attempt(JavaScript), "",        "1500/- 1500/- -/- -/- 66096/- None"),
        ("prologin",   Command,             "",        "-/300 -/300 -/- -/- -/14288 Some(30s)"),
        ("prologin",   Command,             "timeout", "-/300 -/300 -/- -/- -/14288 Some(7s)"),
        ("codingame",  Attempt(Cpp),        "",        "300/- 300/- 1000/- 1000/- 5096/- None"),
        ("battledev",  Attempt(Python),     "",        "4500/- 4500/- -/- -/- 14000/- None"),
        ("atcoder",    Attempt(Python),     "",        "300/- 300/- -/- -/- 1000/- None"),
        ("codeforces", Attempt(JavaScript), "",        "300/- 300/- -/- -/- 1000/- None"),
    ];
    for (judge, role, flag, expected) in table {
        let rules = Rules::of(role, &problem(judge, true), options(flag));
        let bounds = [
            rules.time_ms,
            rules.time_on(&case(Kind::Largest)),
            rules.working_kb[0],
            rules.working_kb[1],
            rules.resident_kb,
        ];
        let found = format!("{} {:?}", bounds.map(written).join(" "), rules.timeout);
        assert_eq!(found, expected, "{judge}, {role:?}, {flag}");
    }
}

#[test]
fn a_bound_says_what_is_assumed() {
    for (judge, stated, language, expected) in [
        ("prologin", true, C, (300, Origin::StatedLimit)),
        ("prologin", true, Php, (2400, Origin::StatedLimit)),
        ("battledev", false, C, (2000, Origin::AssumedLimit)),
        ("battledev", false, Php, (16_000, Origin::AssumedLimit)),
        ("atcoder", true, Php, (300, Origin::StatedLimit)),
    ] {
        let rules = Rules::of(Attempt(language), &problem(judge, stated), options(""));
        let limit = rules.time_ms.hard.unwrap();
        assert_eq!((limit.most, limit.origin), expected, "{judge}");
    }
}

fn case(kind: Kind) -> Case {
    // Here a file of the user's has no expected output.
    let expected = (kind != Kind::Given).then(String::new);
    Case::new(String::new(), kind, String::new(), expected)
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
    let mut outcome = Outcome::new(run, None);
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
        (Solution,        "",        Random,    1,    None,       9000,   MemoryLimit, 0),
        (Solution,        "",        Malformed, 400,  None,       2000,   Accepted,    0),
        (Attempt(C),      "",        Given,     300,  None,       2000,   Unsure,      0),
        (Attempt(C),      "",        Given,     301,  None,       2000,   TimeLimit,   0),
        (Attempt(Rust),   "",        Sample,    300,  Some(1000), 3000,   Accepted,    2),
        (Attempt(Rust),   "",        Sample,    1,    Some(1001), 3000,   MemoryLimit, 0),
        (Attempt(Python), "",        Sample,    4500, None,       32_096, Accepted,    0),
        (Attempt(Python), "",        Random,    4501, None,       9000,   TimeLimit,   0),
        (Attempt(Python), "timeout", Sample,    4501, None,       9000,   Accepted,    1),
        (Attempt(Cpp),    "",        Sample,    1,    Some(1),    14_289, MemoryLimit, 0),
        (Attempt(Cpp),    "",        Sample,    1,    Some(1001), 3000,   MemoryLimit, 0),
        (Command,         "",        Sample,    301,  None,       14_289, Accepted,    2),
    ];
    for (row, (role, flag, kind, ms, working, resident, verdict, notes)) in (1..).zip(table) {
        let mut rules = Rules::of(role, &problem("prologin", true), options(flag));
        rules.can_measure_working_memory = true;
        let mut outcome = right_answer(ms, working, resident);
        if working.is_none() && rules.needs_a_memory_run(&case(kind), &outcome) {
            outcome.unmeasured = Some(Unmeasured::OtherSystem);
        }
        rules.apply(&case(kind), &mut outcome);
        let found = (outcome.verdict(), outcome.noted.len());
        assert_eq!(found, (verdict, notes), "row {row}");
    }
}

#[test]
fn without_the_probe_only_the_judges_limit_applies() {
    let mut rules = Rules::of(Solution, &problem("prologin", true), options(""));
    rules.can_measure_working_memory = false;
    for (resident_kb, verdict) in [(14_288, Verdict::Accepted), (14_289, Verdict::MemoryLimit)] {
        let mut outcome = right_answer(1, None, resident_kb);
        rules.apply(&case(Kind::Random), &mut outcome);
        assert_eq!(outcome.verdict(), verdict);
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
