//! The one way in which a program is judged. Commands differ only in the plan that they bring.

use super::event::{Activity, Event, FailedCase, Failure, Gap, Judged, Note};
use super::plan::{AfterFailure, Plan, Stage};
use super::{advice, referee::Referee, report::Report, rules::Rules, shrink};
use super::{submission::Submission, suite::Suite};
use crate::build::{bundle::Bundle, program::Builder, store, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::outcome::{Fault, Outcome};
use crate::model::{files, problem::Problem};
use crate::run::parallel::{self, Cancel};
use crate::run::{memory::Meter, oracle::Reading};
use anyhow::Result;
use common::judge::Form;
use itertools::Itertools;
use std::ops::ControlFlow;

/// One fault fails many cases, so only the first few failures are looked into.
pub const INVESTIGATED: usize = 3;

pub struct Judging<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    pub plan: &'a Plan,
    /// When this becomes true, judging stops. The report must then be ignored.
    pub cancel: Cancel<'a>,
}

impl Judging<'_> {
    pub fn run(&self, tell: &mut dyn FnMut(Event)) -> Report {
        let mut pipeline = Pipeline {
            judging: self,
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
    judging: &'a Judging<'a>,
    builder: Builder<'a>,
    rules: &'a Rules,
    tell: &'a mut dyn FnMut(Event),
    report: Report,
}

impl Pipeline<'_> {
    fn both_forms(&mut self) -> Result<()> {
        let (judging, builder, rules) = (self.judging, self.builder, self.rules);
        let (workspace, problem, plan) = (judging.workspace, judging.problem, judging.plan);
        self.tell(Event::Busy(Activity::Compiling(Form::Source)));
        let program = &judging.submission.build(workspace, problem)?;
        self.report.program = Some(program.clone());
        if let Some(bundle) = &program.bundle {
            self.check_the_bundle(bundle);
        }
        self.tell(Event::Busy(Activity::BuildingTheOracle));
        let mut referee = Referee {
            suite: &Suite::open(workspace, problem, plan)?,
            program,
            form: Form::Source,
            rules,
            meter: None,
        };
        if rules.limits_working_memory() {
            referee.meter = Meter::new(&builder, program.words[0].as_ref())?;
        }
        self.stages(&referee, &plan.stages)?;
        if plan.stages.contains(&Stage::Largest) && !referee.suite.has_random_inputs() {
            self.skip(Gap::Oracle);
        }

        if let Some(bundle) = &program.bundle
            && problem.judge.form == Form::Node
            && !plan.node_stages.is_empty()
            && self.report.has_passed()
        {
            if let Err(missing) = builder.find_node_tools() {
                self.skip(Gap::NodeForm(missing));
                return Ok(());
            }
            self.tell(Event::Busy(Activity::Compiling(Form::Node)));
            let referee = Referee {
                program: &builder.build(builder.node_form(bundle)?)?,
                form: Form::Node,
                rules: &rules.for_node(problem, judging.submission.options),
                ..referee
            };
            self.stages(&referee, &plan.node_stages)?;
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
            Err(_) => self.skip(Gap::Clippy),
        }
    }

    fn stages(&mut self, referee: &Referee, stages: &[Stage]) -> Result<()> {
        let mut later = stages.iter();
        while let Some(stage) = later.next() {
            let Some(failure) = self.stage(referee, stage)? else {
                continue;
            };
            if let Some(random) = later.find(|stage| matches!(stage, Stage::Random { .. }))
                && self.judging.plan.after_failure == AfterFailure::LookForASmallerInput
                && (*stage == Stage::Largest || self.is_worth_shrinking(referee, &failure)?)
            {
                self.stage(referee, random)?;
            }
            break;
        }
        Ok(())
    }

    /// Whether a smaller input could explain this failure on a sample.
    fn is_worth_shrinking(&mut self, referee: &Referee, failure: &Outcome) -> Result<bool> {
        // A limit that is broken on a sample would be broken at every step of shrinking.
        if !failure.fault.as_ref().is_some_and(Fault::is_a_mistake) {
            return Ok(false);
        }
        if shrink::fails_all_alike(referee, failure, self.judging.cancel)? {
            self.tell(Event::Note(Note::FailsAllAlike));
            return Ok(false);
        }
        Ok(true)
    }

    /// Judges the cases of one stage, and returns the first failure.
    fn stage(&mut self, referee: &Referee, stage: &Stage) -> Result<Option<Outcome>> {
        let (suite, rules, form) = (referee.suite, referee.rules, referee.form);
        let (plan, cancel) = (self.judging.plan, self.judging.cancel);
        let cases = self.fixed_cases(referee, stage)?;
        let (count, seed) = match *stage {
            Stage::Random { count, seed } if suite.has_random_inputs() => (count, Some(seed)),
            _ => (cases.len(), None),
        };
        let judge = |index: usize, ended: Cancel| {
            let cancel = &|| ended() || cancel();
            match seed {
                Some(seed) => {
                    referee.judge(suite.random(rules.reading, seed, index, cancel)?, cancel)
                }
                None => referee.judge(cases[index].clone(), cancel),
            }
        };
        let busy = |number| Event::Busy(Activity::Judging(number, count, rules.longest_run()));
        let goes_on = plan.after_failure == AfterFailure::FinishTheStage && seed.is_none();
        let (mut inputs, mut first_failure, mut last) = (Vec::new(), None, None);
        self.tell(busy(1));
        parallel::in_order(referee.workers(), count, judge, |index, judged| {
            self.tell(busy(count.min(index + 2)));
            if seed.is_some() {
                inputs.push(store::hash(&judged.case.input));
            }
            if judged.outcome.fault.is_some() && rules.can_fail_on(&judged.case) {
                first_failure.get_or_insert_with(|| judged.outcome.clone());
                // A program that had to be stopped would take as long on each of the other cases.
                if !goes_on || judged.outcome.run.stop.is_some() {
                    last = Some((index, judged));
                    return ControlFlow::Break(());
                }
            }
            self.record(referee, judged);
            ControlFlow::Continue(())
        })?;

        if let Some((index, mut judged)) = last {
            if let Some(seed) = seed.filter(|_| plan.investigate) {
                self.tell(Event::Busy(Activity::Shrinking));
                shrink::shrink(referee, &mut judged, seed, index..count, cancel)?;
            }
            self.record(referee, judged);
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
                || store::hash(generator.input(seed, cancel)?) != inputs[0])
        {
            self.tell(Event::Note(Note::GeneratorIgnoresItsSeed));
        }
        Ok(first_failure)
    }

    /// The cases of a stage. Random cases are not here, since each is drawn when it is needed.
    fn fixed_cases(&mut self, referee: &Referee, stage: &Stage) -> Result<Vec<Case>> {
        let (suite, rules) = (referee.suite, referee.rules);
        let mut cases = match stage {
            Stage::Samples => {
                let (mut cases, strays) = suite.samples()?;
                if !strays.is_empty() && referee.form == Form::Source {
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
                suite.largest(rules.reading)?
            }
            Stage::Malformed => suite.malformed(rules.reading)?,
            Stage::Only(name) => suite.named(name, rules.reading)?,
            Stage::Random { .. } => Vec::new(),
        };
        // The native program has already met the cases that only give notes, so Node.js skips them.
        // A judge feeds Node.js from a pipe.
        if referee.form == Form::Node {
            cases.retain(|it| rules.can_fail_on(it) && (!it.is_fed_twice || it.feed == Feed::Pipe));
            cases = cases.into_iter().map(|it| it.fed_by(Feed::Pipe)).collect();
        }
        Ok(cases)
    }

    fn record(&mut self, referee: &Referee, judged: Judged) {
        let (case, outcome) = (&judged.case, &judged.outcome);
        let (can_fail, has_passed) = (referee.rules.can_fail_on(case), outcome.fault.is_none());
        let is_sample = case.kind == Kind::Sample && judged.form == Form::Source;
        if is_sample && can_fail {
            self.report.samples_judged += 1;
            self.report.samples_passed += usize::from(has_passed);
        }
        if has_passed {
            self.report.add_pass(&judged);
            self.tell(Event::Passed(&judged));
            if is_sample
                && referee.rules.reading == Reading::Any
                && let Ok(Some(mismatch)) =
                    referee.mismatch(case, &outcome.run.stdout, Reading::Ours)
            {
                self.tell(Event::Note(Note::FollowsAnotherReading(&judged, mismatch)));
            }
        } else if can_fail {
            self.fail(Failure::Case(Box::new(self.investigate(referee, judged))));
        } else {
            self.tell(Event::Note(Note::MissedOurReading(&judged)));
        }
    }

    fn investigate(&self, referee: &Referee, judged: Judged) -> FailedCase {
        let (judging, case, fault) = (self.judging, &judged.case, &judged.outcome.fault);
        let looks_closer = judging.plan.investigate && self.report.counts.failed < INVESTIGATED;
        let mut advice = Vec::new();
        if fault.as_ref().is_some_and(Fault::is_a_mistake) && case.kind != Kind::Malformed {
            advice = advice::on_slips(referee, &judged);
            if looks_closer {
                advice.extend(advice::on_next_steps(
                    referee,
                    self.builder,
                    &judged,
                    judging.cancel,
                ));
            }
        }
        let stem = match case.kind {
            Kind::Random if looks_closer => Some("shrunk".into()),
            Kind::Largest if looks_closer => Some(case.name.replace('/', "-")),
            _ => None,
        };
        let folder = judging.workspace.saved(judging.problem);
        let pair = [("in", &case.input[..]), ("out", &case.expected)];
        FailedCase {
            saved: stem.map(|stem| files::save(&folder, &stem, &pair)),
            judged,
            advice,
        }
    }

    fn skip(&mut self, gap: Gap) {
        if !self.rules.allows_skips {
            return self.fail(Failure::Gap(gap));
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
