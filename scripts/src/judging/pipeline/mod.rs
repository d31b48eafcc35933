//! The one way in which a program is judged. Commands differ only in the plan that they bring.

mod results;
mod stages;
mod unpasted;

use super::event::{Activity, Event, Note, Reporter};
use super::failure::{Failure, SkippedCheck};
use super::plan::{Draw, Stage};
use super::rules::Rules;
use super::{case_runner::CaseRunner, report::Report, request::Request};
use super::{saving, suite::Suite};
use crate::compile::bundle::rust_version::VersionCheck;
use crate::compile::{compilers::Builder, program::Program};
use crate::model::{judge::Form, toolchain::Mode};
use crate::run::{memory::Meter, process::Platform};

/// One fault fails many cases, so only the first few failures are looked into.
pub const INVESTIGATED: usize = 3;
/// So many random inputs are enough to show that a helper is of no use.
const ENOUGH_INPUTS: usize = 20;

pub fn judge(request: &Request, reporter: &mut dyn Reporter) -> Report {
    let mut pipeline = Pipeline {
        request,
        builder: request
            .submission
            .builder(request.workspace, request.problem),
        rules: request.rules(),
        reporter,
        report: Report::default(),
        has_failed_a_case: false,
        is_brute_force_proved: false,
    };
    if let Err(mut failure) = pipeline.run()
        && !(request.cancel)()
    {
        if let Failure::Helper(helper) = &mut failure
            && request.plan.saves
        {
            helper.saved = saving::save_task(request, helper);
        }
        pipeline.fail(failure);
    }
    pipeline.reporter.hear(Event::Ended(&pipeline.report));
    pipeline.report
}

/// A method returns an error only for a failure that ends the judging.
struct Pipeline<'a> {
    request: &'a Request<'a>,
    builder: Builder<'a>,
    rules: Rules,
    reporter: &'a mut dyn Reporter,
    report: Report,
    /// After a failed case, no other stage starts.
    has_failed_a_case: bool,
    is_brute_force_proved: bool,
}

impl Pipeline<'_> {
    /// Builds the program. Each of its forms meets the base, and then its own stages of the plan.
    fn run(&mut self) -> Result<(), Failure> {
        let Request {
            workspace,
            problem,
            plan,
            ..
        } = *self.request;
        let rules = self.rules;
        let program = &self.build()?;
        self.tell(Event::Busy(Activity::BuildingTheOracle));
        let mut runner = CaseRunner {
            suite: &Suite::open(workspace, problem, plan)?,
            program,
            form: Form::Source,
            rules: &rules,
            meter: None,
        };
        if rules.has_a_memory_budget() {
            runner.meter = Meter::new(&self.builder, program)?;
        }
        self.prove_the_checker(&runner)?;
        self.base(&runner, &plan.stages)?;

        let node_program = self.node_form(program)?;
        let node_rules = rules.for_node(problem, self.request.submission.options);
        let node_runner = node_program.as_ref().map(|program| CaseRunner {
            suite: runner.suite,
            program,
            form: Form::Node,
            rules: &node_rules,
            meter: None,
        });
        if let Some(node_runner) = &node_runner {
            self.base(node_runner, &plan.node_stages)?;
        }
        self.stages(&runner, &plan.stages)?;
        if let Some(node_runner) = &node_runner {
            self.stages(node_runner, &plan.node_stages)?;
        }

        // Having only samples is normal in a contest, so only a strict run asks for more.
        if rules.is_strict && plan.stages.contains(&Stage::Largest) && runner.suite.oracle.is_none()
        {
            self.skip(SkippedCheck::Oracle);
        }
        if self.report.counts.cases() == 0 {
            return Err(Failure::NoCasePassed);
        }
        Ok(())
    }

    fn build(&mut self) -> Result<Program, Failure> {
        let request = self.request;
        self.tell(Event::Busy(Activity::Compiling(Form::Source)));
        let program = request
            .submission
            .build(request.workspace, request.problem)?;
        self.report.program = Some(program.clone());
        if let Some(bundle) = &program.bundle {
            if !bundle.warnings.is_empty() && self.rules.is_strict {
                self.fail(Failure::CompilerWarnings);
            }
            self.tell(Event::Bundled(bundle));
        }
        for shortfall in &program.shortfalls {
            self.tell(Event::Note(Note::Shortfall(shortfall)));
        }
        self.report.version_check = self.builder.check_for_the_judge(&program)?;
        if self.report.version_check == VersionCheck::Skipped {
            self.skip(SkippedCheck::RustVersion);
        }
        let runs_free = program.role.is_confined() && !Platform::current().can_confine();
        if runs_free && self.rules.is_strict {
            return Err(Failure::Skipped(SkippedCheck::Confinement));
        }
        Ok(program)
    }

    /// Builds the script that is pasted in place of a Rust program, if its judge has no Rust.
    fn node_form(&mut self, native: &Program) -> Result<Option<Program>, Failure> {
        let Request { problem, plan, .. } = *self.request;
        let is_wanted = problem.judge.form == Form::Node
            && !plan.is_only_native
            && self.builder.mode == Mode::AsTheJudge
            && !self.has_failed_a_case;
        let Some(bundle) = native.bundle.as_ref().filter(|_| is_wanted) else {
            return Ok(None);
        };
        if let Err(missing) = self.builder.find_node_tools() {
            self.skip(SkippedCheck::NodeForm(missing));
            return Ok(None);
        }
        self.tell(Event::Busy(Activity::Compiling(Form::Node)));
        let built = self.builder.node_form(bundle);
        let script = built.inspect_err(|_| self.tell(Event::Note(Note::NodeFormDoesNotBuild)))?;
        self.report.node_script = Some(script.text.clone());
        Ok(Some(self.builder.build(script)?))
    }

    /// Makes sure that the checker can reject nonsense. It is tried on the samples. If the problem
    /// has none, it is tried on the first cases of the plan.
    fn prove_the_checker(&self, runner: &CaseRunner) -> Result<(), Failure> {
        let suite = runner.suite;
        let cancel = self.request.cancel;
        let interpretation = runner.rules.interpretation;
        let checker = runner.checker(cancel);
        if suite.checker.is_none() && suite.oracle.is_none() {
            return Ok(());
        }
        let samples = suite.samples_if_any()?;
        if !samples.is_empty() {
            return checker.prove_on(samples.into_iter().map(Ok));
        }
        let plan = self.request.plan;
        for stage in plan.base().iter().chain(&plan.stages) {
            match *stage {
                Stage::Saved => checker.prove_on(suite.saved()?.into_iter().map(Ok))?,
                Stage::Only(ref name) => {
                    checker.prove_on(suite.named(name, interpretation)?.into_iter().map(Ok))?;
                }
                Stage::Random(Draw { seed, .. }) if suite.has_random_inputs() => {
                    let draw = |index| suite.random(interpretation, seed, index, cancel);
                    checker.prove_on((0..ENOUGH_INPUTS).map(draw))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn skip(&mut self, check: SkippedCheck) {
        if self.rules.is_strict {
            return self.fail(Failure::Skipped(check));
        }
        self.report.counts.skipped += 1;
        self.tell(Event::Skipped(&check));
        self.report.skipped.push(check);
    }

    fn fail(&mut self, failure: Failure) {
        self.tell(Event::Failed(&failure));
        self.report.add_failure(failure);
    }

    fn tell(&mut self, event: Event) {
        self.reporter.hear(event);
    }
}
