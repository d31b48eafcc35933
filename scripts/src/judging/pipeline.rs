//! The one way in which a program is judged. Commands differ only in the plan that they bring.

use super::event::{Activity, Event, FailedCase, Failure, Gap, Judged, Note};
use super::plan::{AfterFailure, Plan, Stage};
use super::submission::{self, Built, Submission};
use super::{advice, referee::Referee, report::Report, shrink, suite::Suite};
use crate::build::{bundle::Bundle, error::BuildError, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::outcome::{Fault, Mismatch, Outcome};
use crate::model::{files, problem::Problem};
use crate::run::oracle::Reading;
use crate::run::parallel::{self, Cancel};
use anyhow::Result;
use common::judge::Form;
use std::ops::ControlFlow;

/// One fault fails many cases, so only the first few are looked into.
pub const INVESTIGATED: usize = 3;

pub struct Judging<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    pub plan: &'a Plan,
    /// Once this is true, the events end and the report means nothing.
    pub cancel: Cancel<'a>,
}

impl Judging<'_> {
    pub fn run(&self, listener: &mut dyn FnMut(Event)) -> Report {
        let mut pipeline = Pipeline {
            judging: self,
            listener,
            report: Report::default(),
        };
        if let Err(error) = pipeline.both_forms()
            && !(self.cancel)()
        {
            pipeline.fail(Failure::Error(error));
        }
        pipeline.report
    }
}

struct Pipeline<'a> {
    judging: &'a Judging<'a>,
    listener: &'a mut dyn FnMut(Event),
    report: Report,
}

impl Pipeline<'_> {
    fn both_forms(&mut self) -> Result<(), BuildError> {
        let Judging {
            workspace,
            problem,
            submission,
            plan,
            ..
        } = *self.judging;
        let rules = &submission.rules(problem);
        self.tell(Event::Started(rules));
        self.tell(Event::Busy(Activity::BuildingTheOracle));
        let suite = &Suite::open(workspace, problem)?.with(plan)?;
        self.tell(Event::Busy(Activity::Compiling(Form::Rust)));
        let built = &submission.build(workspace, problem)?;
        self.tell_of_the_build(built);
        let referee = Referee {
            suite,
            built,
            rules,
        };
        self.stages(&referee, &plan.stages)?;
        if plan.stages.contains(&Stage::Largest) && !suite.has_random_inputs() {
            self.skip(Gap::NoOracle);
        }
        if let Some(bundle) = &built.bundle
            && problem.judge.form == Form::Node
            && !plan.node_stages.is_empty()
            && self.report.has_passed()
        {
            self.node_form(suite, bundle)?;
        }
        Ok(())
    }

    fn node_form(&mut self, suite: &Suite, bundle: &Bundle) -> Result<(), BuildError> {
        let submission = self.judging.submission;
        let wasi = match submission::node_tools(submission.rustc.as_deref()) {
            Ok(wasi) => wasi,
            Err(missing) => {
                self.skip(Gap::NoNodeForm(missing));
                return Ok(());
            }
        };
        self.tell(Event::Busy(Activity::Compiling(Form::Node)));
        let referee = Referee {
            suite,
            built: &Built::for_node(bundle.clone(), &wasi)?,
            rules: &submission.rules_for_node(suite.problem),
        };
        Ok(self.stages(&referee, &self.judging.plan.node_stages)?)
    }

    fn tell_of_the_build(&mut self, built: &Built) {
        if !built.warnings.is_empty() {
            if self.judging.submission.options.strict {
                self.fail(Failure::CompilerWarnings);
            }
            self.tell(Event::CompilerWarnings(&built.warnings));
        }
        if !built.other_files.is_empty() {
            self.tell(Event::Note(Note::OtherFiles(&built.other_files)));
        }
        if let Some(bundle) = &built.bundle
            && !bundle.unchecked_crates.is_empty()
        {
            self.tell(Event::Note(Note::UncheckedCrates(&bundle.unchecked_crates)));
        }
    }

    fn stages(&mut self, referee: &Referee, stages: &[Stage]) -> Result<()> {
        for (index, stage) in stages.iter().enumerate() {
            let Some(failure) = self.stage(referee, stage)? else {
                continue;
            };
            let mut later = stages[index + 1..].iter();
            if let Some(random) = later.find(|stage| matches!(stage, Stage::Random { .. }))
                && self.wants_a_smaller_input(referee, stage, &failure)?
            {
                self.stage(referee, random)?;
            }
            break;
        }
        Ok(())
    }

    fn wants_a_smaller_input(
        &mut self,
        referee: &Referee,
        stage: &Stage,
        failure: &Outcome,
    ) -> Result<bool> {
        if self.judging.plan.after_failure != AfterFailure::LookForASmallerInput {
            return Ok(false);
        }
        if *stage == Stage::Largest {
            return Ok(true);
        }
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

    /// Returns the first failure, as do the next two.
    fn stage(&mut self, referee: &Referee, stage: &Stage) -> Result<Option<Outcome>> {
        let (suite, reading) = (referee.suite, referee.rules.reading);
        let cases = match stage {
            Stage::Samples => self.samples(referee)?,
            Stage::Saved => suite.saved()?,
            Stage::Largest => {
                self.tell(Event::Busy(Activity::MakingTheLargestInputs));
                suite.largest(reading)?
            }
            Stage::Malformed => suite.malformed(reading)?,
            Stage::Only(name) => suite.named(name, reading)?,
            Stage::Random { .. } if !suite.has_random_inputs() => return Ok(None),
            &Stage::Random { count, seed } => return self.random(referee, count, seed),
        };
        let failure = self.cases(referee, &cases)?;
        if *stage == Stage::Malformed && failure.is_none() && !cases.is_empty() {
            // Each was fed in two ways.
            let (form, cases) = (referee.built.form, cases.len() / 2);
            self.tell(Event::PassedStage { form, stage, cases });
        }
        Ok(failure)
    }

    fn cases(&mut self, referee: &Referee, cases: &[Case]) -> Result<Option<Outcome>> {
        let (cancel, count) = (self.judging.cancel, cases.len());
        let goes_on = self.judging.plan.after_failure == AfterFailure::FinishTheStage;
        let judge =
            |index: usize, ended: Cancel| referee.judge(&cases[index], &|| ended() || cancel());
        let mut first_failure = None;
        parallel::in_order(referee.workers(), count, judge, |index, outcome| {
            self.tell(Event::Busy(Activity::Judging { done: index, count }));
            let has_failed = outcome.fault.is_some() && referee.rules.counts(&cases[index]);
            // A program that had to be stopped would take as long on each of the others.
            let was_stopped = outcome.run.stop.is_some();
            if has_failed {
                first_failure.get_or_insert_with(|| outcome.clone());
            }
            self.record(referee, cases[index].clone(), outcome);
            if has_failed && (was_stopped || !goes_on) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        Ok(first_failure)
    }

    fn random(&mut self, referee: &Referee, count: usize, seed: u64) -> Result<Option<Outcome>> {
        let (cancel, reading) = (self.judging.cancel, referee.rules.reading);
        let judge = |index: usize, ended: Cancel| {
            let cancel = &|| ended() || cancel();
            let case = referee.suite.random(reading, seed, index, cancel)?;
            let outcome = referee.judge(&case, cancel)?;
            Ok((case, outcome))
        };
        let mut found = None;
        parallel::in_order(referee.workers(), count, judge, |index, (case, outcome)| {
            self.tell(Event::Busy(Activity::Judging { done: index, count }));
            if outcome.fault.is_some() {
                found = Some((index, (case, outcome)));
                return ControlFlow::Break(());
            }
            self.record(referee, case, outcome);
            ControlFlow::Continue(())
        })?;
        let Some((index, mut failure)) = found else {
            self.tell(Event::PassedStage {
                form: referee.built.form,
                stage: &Stage::Random { count, seed },
                cases: count,
            });
            return Ok(None);
        };
        if self.judging.plan.investigate {
            self.tell(Event::Busy(Activity::Shrinking));
            shrink::shrink(referee, &mut failure, seed, index..count, cancel)?;
        }
        let (case, outcome) = failure;
        self.record(referee, case, outcome.clone());
        Ok(Some(outcome))
    }

    fn samples(&mut self, referee: &Referee) -> Result<Vec<Case>> {
        let (mut cases, strays) = referee.suite.samples()?;
        let counts = |case: &&Case| referee.rules.counts(case);
        if referee.built.form == Form::Node {
            // All else has been said of the native form, and a judge feeds Node.js by a pipe.
            let binding = cases.iter().filter(counts).cloned();
            return Ok(binding.map(|case| case.fed_by(Feed::Pipe)).collect());
        }
        if !strays.is_empty() {
            self.tell(Event::Note(Note::StrayFiles(&strays)));
        }
        self.report.samples = cases.iter().filter(counts).count();
        // A note can wait until it is known that nothing fails.
        cases.sort_by_key(|case| !referee.rules.counts(case));
        Ok(cases)
    }

    fn record(&mut self, referee: &Referee, case: Case, outcome: Outcome) {
        let (form, counts) = (referee.built.form, referee.rules.counts(&case));
        let has_passed = outcome.fault.is_none();
        if case.kind == Kind::Sample && form == Form::Rust && counts {
            self.report.samples_judged += 1;
            self.report.samples_passed += usize::from(has_passed);
        }
        let judged = Judged {
            form,
            case,
            outcome,
        };
        if has_passed {
            self.report.add_pass(&judged);
            self.tell(Event::Passed(&judged));
            self.compare_readings(referee, &judged);
        } else if counts {
            let failed = self.investigate(referee, judged);
            self.fail(Failure::Case(Box::new(failed)));
        } else {
            self.tell(Event::Note(Note::MissedOurReading(&judged)));
        }
    }

    /// Notes a sample's answer that is right only by another reading than ours.
    fn compare_readings(&mut self, referee: &Referee, judged: &Judged) {
        let (case, stdout) = (&judged.case, &judged.outcome.run.stdout);
        if case.kind == Kind::Sample
            && referee.rules.reading == Reading::Any
            && let Ok(Some(mismatch)) = referee.mismatch(case, stdout, Reading::Ours)
            && !matches!(mismatch, Mismatch::BadSample(_))
        {
            self.tell(Event::Note(Note::FollowsAnotherReading(judged, mismatch)));
        }
    }

    fn investigate(&self, referee: &Referee, judged: Judged) -> FailedCase {
        let (judging, case) = (self.judging, &judged.case);
        let (mut advice, mut saved) = (Vec::new(), None);
        if judging.plan.investigate && self.report.counts.failed < INVESTIGATED {
            let (submission, cancel) = (judging.submission, judging.cancel);
            advice = advice::on(referee, submission, case, &judged.outcome, cancel);
            let stem = match case.kind {
                Kind::Random => Some("shrunk".into()),
                Kind::Largest => Some(case.name.replace('/', "-")),
                _ => None,
            };
            let folder = judging.workspace.saved(judging.problem);
            let pair = [("in", &case.input[..]), ("out", &case.expected)];
            saved = stem.map(|stem| files::save(&folder, &stem, &pair));
        }
        FailedCase {
            judged,
            advice,
            saved,
        }
    }

    fn skip(&mut self, gap: Gap) {
        if self.judging.submission.options.strict {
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
        (self.listener)(event);
    }
}
