//! Takes a program through the stages of a plan.

use super::{ENOUGH_INPUTS, Pipeline};
use crate::compile::cache;
use crate::judging::event::{Activity, Event, Note, StageResult};
use crate::judging::failure::{Failure, HelperCause, HelperRole, SkippedCheck, Task};
use crate::judging::plan::{AfterFailure, Draw, Stage};
use crate::judging::timing::{self, Timed};
use crate::judging::{
    brute_force, case_runner::CaseRunner, random, request::Request, saved, shrink,
};
use crate::model::case::Case;
use crate::model::judge::Form;
use crate::model::layout::LAYOUTS;
use crate::model::outcome::CaseResult;
use crate::run::parallel::{self, Cancel};
use itertools::Itertools;
use std::{ops::ControlFlow, time::Instant};

/// A saved input of at most this many bytes is small enough to be read.
const SMALL_INPUT: usize = 2000;

impl Pipeline<'_> {
    /// Runs the plan's base. After a failure, the random inputs of `later` may give a smaller one.
    pub(super) fn base(&mut self, runner: &CaseRunner, later: &[Stage]) -> Result<(), Failure> {
        for stage in &self.request.plan.base() {
            self.step(runner, stage, later)?;
        }
        Ok(())
    }

    pub(super) fn stages(&mut self, runner: &CaseRunner, stages: &[Stage]) -> Result<(), Failure> {
        for (index, stage) in stages.iter().enumerate() {
            self.step(runner, stage, &stages[index + 1..])?;
        }
        Ok(())
    }

    fn step(&mut self, runner: &CaseRunner, stage: &Stage, later: &[Stage]) -> Result<(), Failure> {
        if !self.has_failed_a_case
            && let Some(failure) = self.stage(runner, stage)?
            && self.request.plan.after_failure == AfterFailure::LookForASmallerInput
            && let Some(random) = later.iter().find(|it| matches!(it, Stage::Random(_)))
            && self.is_worth_shrinking(runner, stage, &failure)?
        {
            self.stage(runner, random)?;
        }
        Ok(())
    }

    /// Whether a smaller input could explain this failure.
    fn is_worth_shrinking(
        &mut self,
        runner: &CaseRunner,
        stage: &Stage,
        result: &CaseResult,
    ) -> Result<bool, Failure> {
        let failure = &result.outcome;
        if *stage == Stage::Saved && result.case.input.len() <= SMALL_INPUT {
            return Ok(false);
        }
        if matches!(stage, Stage::Saved | Stage::Largest) {
            return Ok(!failure.ran_out_of_time());
        }
        // A limit that is broken on a sample would be broken at every step of shrinking.
        if !failure.is_a_mistake() || !runner.suite.has_random_inputs() {
            return Ok(false);
        }
        self.prove_the_brute_force(runner)?;
        if shrink::fails_all_alike(runner, failure, self.request.cancel)? {
            self.tell(Event::Note(Note::FailsAllAlike));
            return Ok(false);
        }
        Ok(true)
    }

    /// Judges the cases of one stage, and returns the first failure.
    fn stage(&mut self, runner: &CaseRunner, stage: &Stage) -> Result<Option<CaseResult>, Failure> {
        let suite = runner.suite;
        let interpretation = runner.rules.interpretation;
        let mut cases = match stage {
            Stage::Samples => self.samples(runner)?,
            Stage::Saved => suite.saved()?,
            Stage::Largest => {
                self.tell(Event::Busy(Activity::MakingTheLargestInputs));
                suite.largest(interpretation)?
            }
            Stage::Malformed => suite.malformed(interpretation)?,
            Stage::Only(name) => suite.named(name, interpretation)?,
            Stage::Random(draw) | Stage::Layouts(draw) => {
                return self.random_stage(runner, stage, *draw);
            }
            Stage::Timed => return self.timed_stage(runner).map(|()| None),
            Stage::Bounds => return suite.check_the_bounds().map(|()| None),
        };
        let mut answers = saved::Answers {
            suite,
            chosen: self.request.plan.brute_force.as_deref(),
            cancel: self.request.cancel,
            tell: &mut |note| self.reporter.hear(Event::Note(note)),
        };
        for case in &mut cases {
            answers.renew(case)?;
        }
        self.fixed_stage(runner, stage, cases)
    }

    fn prove_the_brute_force(&mut self, runner: &CaseRunner) -> Result<(), Failure> {
        if let Some(helper) = &runner.suite.brute_force
            && !self.is_brute_force_proved
        {
            self.tell(Event::Busy(Activity::TestingTheBruteForce));
            let cancel = self.request.cancel;
            let tell = &mut |note: Note| self.tell(Event::Note(note));
            brute_force::prove(runner.suite, helper, cancel, tell)?;
            self.is_brute_force_proved = true;
        }
        Ok(())
    }

    fn samples(&mut self, runner: &CaseRunner) -> Result<Vec<Case>, Failure> {
        let Request {
            workspace,
            problem,
            plan,
            ..
        } = *self.request;
        if plan.allows_no_samples && !workspace.has_samples(problem)? {
            return Ok(Vec::new());
        }
        let mut samples = runner.suite.samples()?;
        let can_fail = |case: &Case| runner.rules.can_fail_on(case);
        if runner.form == Form::Source {
            self.report.samples = samples.cases.iter().filter(|it| can_fail(it)).count();
            if !samples.strays.is_empty() {
                self.skip(SkippedCheck::StrayFiles(samples.strays));
            }
        }
        // The samples that can only give a note go last.
        samples.cases.sort_by_key(|case| !can_fail(case));
        Ok(samples.cases)
    }

    fn fixed_stage(
        &mut self,
        runner: &CaseRunner,
        stage: &Stage,
        cases: Vec<Case>,
    ) -> Result<Option<CaseResult>, Failure> {
        let goes_on = match self.request.plan.after_failure {
            AfterFailure::FinishTheStage => true,
            AfterFailure::FinishTheSamples => *stage == Stage::Samples,
            AfterFailure::Stop | AfterFailure::LookForASmallerInput => false,
        };
        let mut first_failure = None;
        let case_at = |index: usize, _: Cancel| Ok(cases[index].clone());
        self.each_result(runner, cases.len(), case_at, |pipeline, _, result| {
            let has_failed = runner.rules.is_failed_by(&result);
            // A program that had to be stopped would take as long on each of the other cases.
            let ends = has_failed && (!goes_on || result.outcome.run.stop.is_some());
            if has_failed && first_failure.is_none() {
                first_failure = Some(result.clone());
            }
            pipeline.record(runner, result)?;
            Ok(if ends {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        if first_failure.is_none() && !cases.is_empty() {
            self.tell(Event::PassedStage(StageResult {
                form: runner.form,
                stage,
                inputs: cases.len(),
                distinct: cases.len(),
                unchecked: None,
            }));
        }
        Ok(first_failure)
    }

    fn timed_stage(&mut self, runner: &CaseRunner) -> Result<(), Failure> {
        self.tell(Event::Busy(Activity::MakingTheLargestInputs));
        for case in runner.suite.largest(runner.rules.interpretation)? {
            self.tell(Event::Busy(Activity::Timing));
            let Timed { results, baseline } = timing::time(runner, case)?;
            for result in results {
                if result.outcome.fault.is_none() {
                    let result = &result;
                    self.tell(Event::Timed { result, baseline });
                    self.report.timed.push(result.clone());
                }
                self.record(runner, result)?;
            }
        }
        Ok(())
    }

    fn random_stage(
        &mut self,
        runner: &CaseRunner,
        stage: &Stage,
        draw: Draw,
    ) -> Result<Option<CaseResult>, Failure> {
        let Draw { count, seed, .. } = draw;
        let suite = runner.suite;
        if count == 0 || !suite.has_random_inputs() {
            return Ok(None);
        }
        self.prove_the_brute_force(runner)?;
        let mut inputs = Vec::new();
        let mut unchecked = None;
        let mut failure = None;
        let case_at = |index, cancel: Cancel| {
            let mut case = suite.random(runner.rules.interpretation, seed, index, cancel)?;
            if let Stage::Layouts(_) = stage {
                case.layout = Some(LAYOUTS[index % LAYOUTS.len()]);
            }
            Ok(case)
        };
        let cancel = self.request.cancel;
        let start = Instant::now();
        self.each_result(runner, count, case_at, |pipeline, index, result| {
            if result.outcome.fault.is_some() {
                failure = Some((index, result));
                return Ok(ControlFlow::Break(()));
            }
            inputs.push(cache::hash(&result.case.input));
            if suite.generator.is_some() {
                check_that_they_vary(&inputs)?;
            }
            unchecked = unchecked.or(result.outcome.unchecked());
            pipeline.record(runner, result)?;
            if draw.patience.is_some_and(|most| start.elapsed() > most) {
                return Ok(ControlFlow::Break(()));
            }
            Ok(ControlFlow::Continue(()))
        })?;

        if let Some((index, mut result)) = failure {
            let mut shrinking = Ok(());
            if self.request.plan.investigates {
                self.tell(Event::Busy(Activity::Shrinking));
                shrinking = shrink::shrink(runner, &mut result, seed, index..count, cancel);
            }
            // The program's failure is told first, even if a helper has failed since.
            self.record(runner, result.clone())?;
            return shrinking.map(|()| Some(result));
        }
        if let Some(generator) = &suite.generator {
            let again = random::generate(generator, seed, cancel)?;
            if cache::hash(suite.problem.judge.as_its_input(again)) != inputs[0] {
                self.tell(Event::Note(Note::GeneratorIgnoresItsSeed));
            }
        }
        self.tell(Event::PassedStage(StageResult {
            form: runner.form,
            stage,
            inputs: inputs.len(),
            distinct: inputs.iter().unique().count(),
            unchecked,
        }));
        Ok(None)
    }

    /// Judges `count` cases on several cores, and gives each result to `take`, in order, until
    /// `take` returns `Break`.
    fn each_result(
        &mut self,
        runner: &CaseRunner,
        count: usize,
        case_at: impl Fn(usize, Cancel) -> Result<Case, Failure> + Sync,
        mut take: impl FnMut(&mut Self, usize, CaseResult) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let is_cancelled = self.request.cancel;
        let work = |index: usize, is_unwanted: Cancel| {
            let cancel = &|| is_unwanted() || is_cancelled();
            runner.judge_each_feed(case_at(index, cancel)?, cancel)
        };
        let running = |number: usize| {
            Event::Busy(Activity::Running {
                number: number.min(count),
                count,
                limit: runner.rules.longest_run(),
            })
        };
        self.tell(running(1));
        parallel::in_order(runner.workers(), count, work, |index, results| {
            self.tell(running(index + 2));
            let mut flow = ControlFlow::Continue(());
            for result in results {
                if take(self, index, result)?.is_break() {
                    flow = ControlFlow::Break(());
                }
            }
            Ok(flow)
        })
    }
}

/// `inputs` holds the hash of each input that the user's generator has made so far.
fn check_that_they_vary(inputs: &[String]) -> Result<(), Failure> {
    match inputs.last_chunk::<ENOUGH_INPUTS>() {
        Some(last) if last.iter().all_equal() => {
            let cause = HelperCause::SameInput { seeds: last.len() };
            Err(Failure::of_helper(HelperRole::Generator, cause, Task::None))
        }
        _ => Ok(()),
    }
}
