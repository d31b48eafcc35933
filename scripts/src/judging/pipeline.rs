//! The one way in which a program is judged. Commands differ only in the plan that they bring.

use super::event::{Activity, CaseResult, Event, FailedCase, Failure, Note, SkippedCheck};
use super::plan::{AfterFailure, Plan, Stage};
use super::{advice, case_runner::CaseRunner, report::Report, rules::Rules, shrink};
use super::{submission::Submission, suite::Suite};
use crate::compile::{bundle::Bundle, cache, program::Builder, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::outcome::{CaseFault, Outcome};
use crate::model::{files, problem::Problem};
use crate::run::parallel::{self, Cancel};
use crate::run::{memory::Meter, oracle::Strictness};
use anyhow::Result;
use common::judge::Form;
use itertools::Itertools;
use std::ops::ControlFlow;

/// One fault fails many cases, so only the first few failures are looked into.
pub const INVESTIGATED: usize = 3;

pub struct Request<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    pub plan: &'a Plan,
    /// When this becomes true, judging stops. The report must then be ignored.
    pub cancel: Cancel<'a>,
}

impl Request<'_> {
    pub fn run(&self, tell: &mut dyn FnMut(Event)) -> Report {
        let mut pipeline = Pipeline {
            request: self,
            builder: self.submission.builder(self.workspace, self.problem),
            rules: &self.submission.rules(self.problem),
            tell,
            report: Report::default(),
        };
        if let Err(error) = pipeline.both_forms()
            && !(self.cancel)()
        {
            pipeline.fail(
                error
                    .downcast()
                    .map_or_else(Failure::Error, Failure::Refused),
            );
        }
        pipeline.report
    }
}

struct Pipeline<'a> {
    request: &'a Request<'a>,
    builder: Builder<'a>,
    rules: &'a Rules,
    tell: &'a mut dyn FnMut(Event),
    report: Report,
}

impl Pipeline<'_> {
    fn both_forms(&mut self) -> Result<()> {
        let (request, builder, rules) = (self.request, self.builder, self.rules);
        let (workspace, problem, plan) = (request.workspace, request.problem, request.plan);
        self.tell(Event::Busy(Activity::Compiling(Form::Source)));
        let program = &request.submission.build(workspace, problem)?;
        self.report.program = Some(program.clone());
        if let Some(bundle) = &program.bundle {
            self.check_the_bundle(bundle);
        }
        self.tell(Event::Busy(Activity::BuildingTheOracle));
        let mut runner = CaseRunner {
            suite: &Suite::open(workspace, problem, plan)?,
            program,
            form: Form::Source,
            rules,
            meter: None,
        };
        if rules.limits_working_memory() {
            runner.meter = Meter::new(&builder, program.words[0].as_ref())?;
        }
        self.stages(&runner, &plan.stages)?;
        if plan.stages.contains(&Stage::Largest) && !runner.suite.has_random_inputs() {
            self.skip(SkippedCheck::Oracle);
        }

        if let Some(bundle) = &program.bundle
            && problem.judge.form == Form::Node
            && !plan.node_stages.is_empty()
            && self.report.has_passed()
        {
            if let Err(missing) = builder.find_node_tools() {
                self.skip(SkippedCheck::NodeForm(missing));
                return Ok(());
            }
            self.tell(Event::Busy(Activity::Compiling(Form::Node)));
            let runner = CaseRunner {
                program: &builder.build(builder.node_form(bundle)?)?,
                form: Form::Node,
                rules: &rules.for_node(problem, request.submission.options),
                ..runner
            };
            self.stages(&runner, &plan.node_stages)?;
        }
        Ok(())
    }

    fn check_the_bundle(&mut self, bundle: &Bundle) {
        if !bundle.compiled.warnings.is_empty() && !self.rules.allows_warnings {
            self.fail(Failure::CompilerWarnings);
        }
        self.tell(Event::Bundled(bundle));
        match bundle.too_new(&self.builder) {
            Ok(None) => {}
            Ok(Some(refusal)) => self.fail(Failure::Refused(refusal)),
            Err(_) => self.skip(SkippedCheck::Clippy),
        }
    }

    fn stages(&mut self, runner: &CaseRunner, stages: &[Stage]) -> Result<()> {
        let mut later = stages.iter();
        while let Some(stage) = later.next() {
            let Some(failure) = self.stage(runner, stage)? else {
                continue;
            };
            if let Some(random) = later.find(|stage| matches!(stage, Stage::Random { .. }))
                && self.request.plan.after_failure == AfterFailure::LookForASmallerInput
                && (*stage == Stage::Largest || self.is_worth_shrinking(runner, &failure)?)
            {
                self.stage(runner, random)?;
            }
            break;
        }
        Ok(())
    }

    /// Whether a smaller input could explain this failure on a sample.
    fn is_worth_shrinking(&mut self, runner: &CaseRunner, failure: &Outcome) -> Result<bool> {
        // A limit that is broken on a sample would be broken at every step of shrinking.
        if !failure.fault.as_ref().is_some_and(CaseFault::is_a_mistake) {
            return Ok(false);
        }
        if shrink::fails_all_alike(runner, failure, self.request.cancel)? {
            self.tell(Event::Note(Note::FailsAllAlike));
            return Ok(false);
        }
        Ok(true)
    }

    /// Judges the cases of one stage, and returns the first failure.
    fn stage(&mut self, runner: &CaseRunner, stage: &Stage) -> Result<Option<Outcome>> {
        let (suite, rules, form) = (runner.suite, runner.rules, runner.form);
        let (plan, cancel) = (self.request.plan, self.request.cancel);
        let cases = self.fixed_cases(runner, stage)?;
        let (count, seed) = match *stage {
            Stage::Random { count, seed } if suite.has_random_inputs() => (count, Some(seed)),
            _ => (cases.len(), None),
        };
        let judge = |index: usize, ended: Cancel| {
            let cancel = &|| ended() || cancel();
            match seed {
                Some(seed) => {
                    runner.judge(suite.random(rules.strictness, seed, index, cancel)?, cancel)
                }
                None => runner.judge(cases[index].clone(), cancel),
            }
        };
        let busy = |number| Event::Busy(Activity::Running(number, count, rules.longest_run()));
        let goes_on = plan.after_failure == AfterFailure::FinishTheStage && seed.is_none();
        let (mut inputs, mut first_failure, mut last) = (Vec::new(), None, None);
        self.tell(busy(1));
        parallel::in_order(runner.workers(), count, judge, |index, result| {
            self.tell(busy(count.min(index + 2)));
            if seed.is_some() {
                inputs.push(cache::hash(&result.case.input));
            }
            if result.outcome.fault.is_some() && rules.can_fail_on(&result.case) {
                first_failure.get_or_insert_with(|| result.outcome.clone());
                // A program that had to be stopped would take as long on each of the other cases.
                if !goes_on || result.outcome.run.stop.is_some() {
                    last = Some((index, result));
                    return ControlFlow::Break(());
                }
            }
            self.record(runner, result);
            ControlFlow::Continue(())
        })?;

        if let Some((index, mut result)) = last {
            if let Some(seed) = seed.filter(|_| plan.investigate) {
                self.tell(Event::Busy(Activity::Shrinking));
                shrink::shrink(runner, &mut result, seed, index..count, cancel)?;
            }
            self.record(runner, result);
        } else if first_failure.is_none() && count > 0 {
            self.tell(Event::PassedStage {
                form,
                stage,
                cases: count,
                distinct: inputs.iter().unique().count(),
            });
        }
        // A generator ignores its seed if all its inputs are equal, or if one seed gives two
        // inputs.
        if let (Some(generator), Some(seed)) = (&suite.generator, seed)
            && (inputs.len() > 1 && inputs.iter().all_equal()
                || cache::hash(generator.input(seed, cancel)?) != inputs[0])
        {
            self.tell(Event::Note(Note::GeneratorIgnoresItsSeed));
        }
        Ok(first_failure)
    }

    /// The cases of a stage. Random cases are not here, since each is drawn when it is needed.
    fn fixed_cases(&mut self, runner: &CaseRunner, stage: &Stage) -> Result<Vec<Case>> {
        let (suite, rules) = (runner.suite, runner.rules);
        let mut cases = match stage {
            Stage::Samples => {
                let (mut cases, strays) = suite.samples()?;
                if !strays.is_empty() && runner.form == Form::Source {
                    self.tell(Event::Note(Note::StrayFiles(&strays)));
                }
                self.report.samples = cases.iter().filter(|it| rules.can_fail_on(it)).count();
                // The samples that can only give a note go last.
                cases.sort_by_key(|case| !rules.can_fail_on(case));
                cases
            }
            Stage::Saved => suite.saved()?,
            Stage::Largest => {
                self.tell(Event::Busy(Activity::MakingTheLargestInputs));
                suite.largest(rules.strictness)?
            }
            Stage::Malformed => suite.malformed(rules.strictness)?,
            Stage::Only(name) => suite.named(name, rules.strictness)?,
            Stage::Random { .. } => Vec::new(),
        };
        // The native program has already met the cases that only give notes, so Node.js skips them.
        // A judge feeds Node.js from a pipe.
        if runner.form == Form::Node {
            cases.retain(|it| rules.can_fail_on(it) && (!it.is_fed_twice || it.feed == Feed::Pipe));
            cases = cases.into_iter().map(|it| it.fed_by(Feed::Pipe)).collect();
        }
        Ok(cases)
    }

    fn record(&mut self, runner: &CaseRunner, result: CaseResult) {
        let (case, outcome) = (&result.case, &result.outcome);
        let (can_fail, has_passed) = (runner.rules.can_fail_on(case), outcome.fault.is_none());
        let is_sample = case.kind == Kind::Sample && result.form == Form::Source;
        if is_sample && can_fail {
            self.report.samples_judged += 1;
            self.report.samples_passed += usize::from(has_passed);
        }
        if has_passed {
            self.report.add_pass(&result);
            self.tell(Event::Passed(&result));
            if is_sample
                && runner.rules.strictness == Strictness::Statement
                && let Ok(Some(mismatch)) =
                    runner.mismatch(case, &outcome.run.stdout, Strictness::OurReading)
            {
                self.tell(Event::Note(Note::FollowsAnotherReading(&result, mismatch)));
            }
        } else if can_fail {
            self.fail(Failure::Case(Box::new(self.investigate(runner, result))));
        } else {
            self.tell(Event::Note(Note::MissedOurReading(&result)));
        }
    }

    fn investigate(&self, runner: &CaseRunner, result: CaseResult) -> FailedCase {
        let (request, case, fault) = (self.request, &result.case, &result.outcome.fault);
        let looks_closer = request.plan.investigate && self.report.counts.failed < INVESTIGATED;
        let mut advice = Vec::new();
        if fault.as_ref().is_some_and(CaseFault::is_a_mistake) && case.kind != Kind::Malformed {
            advice = advice::on_slips(runner, &result);
            if looks_closer {
                advice.extend(advice::on_next_steps(
                    runner,
                    self.builder,
                    &result,
                    request.cancel,
                ));
            }
        }
        let stem = match case.kind {
            Kind::Random if looks_closer => Some("shrunk".into()),
            Kind::Largest if looks_closer => Some(case.name.replace('/', "-")),
            _ => None,
        };
        let folder = request.workspace.saved(request.problem);
        let pair = [("in", &case.input[..]), ("out", &case.expected)];
        FailedCase {
            saved: stem.map(|stem| files::save(&folder, &stem, &pair)),
            result,
            advice,
        }
    }

    fn skip(&mut self, gap: SkippedCheck) {
        if !self.rules.allows_skips {
            return self.fail(Failure::Skipped(gap));
        }
        self.report.counts.skipped += 1;
        self.tell(Event::Skipped(&gap));
    }

    fn fail(&mut self, failure: Failure) {
        self.tell(Event::Failed(&failure));
        self.report.add_failure(failure);
    }

    fn tell(&mut self, event: Event) {
        (self.tell)(event);
    }
}
