//! What a program or a log is found to be worth: one run held to some rules, or an exercise's checks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::execution::Execution;
use super::request::Case;
use super::{CodeExercise, PythonRequest};
use crate::algorithms::{Rules, Stop};
use crate::board::{Board, Phrase, phrase};
use crate::engine::{MOST_RECORDED_STEPS, Review};
use crate::formats::parameters::Draft;
use crate::formats::words::{counted, grouped};
use crate::lab::referee::{self, RecordedRun, Restarts, Ruling, Submission};

/// For all the cases of an exercise together.
const CHECK_SECONDS: u64 = 20;
/// An exercise's run that has no step limit of its own must end within this.
const MOST_EXERCISE_STEPS: u64 = 10_000;

/// What a program is asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Brief {
    /// One run. One that `is_list` goes on past its first solution.
    Run {
        n: usize,
        seed: u32,
        seconds: u64,
        rules: Draft,
        is_list: bool,
    },
    /// The exercise with this id.
    Exercise(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub has_passed: bool,
    /// Empty where the ruling says it all.
    pub sentence: Phrase,
    /// The size of the boards that the sentence speaks of.
    pub n: usize,
    /// That of the program at which it raised.
    pub line: Option<u32>,
    /// The smallest case that it fails, as a run or as boards with their captions.
    pub ruling: Option<Rc<Ruling>>,
    pub boards: Vec<(String, Board)>,
}

impl Appraisal {
    pub fn failed(sentence: impl Into<Phrase>) -> Self {
        Self {
            sentence: sentence.into(),
            ..Self::default()
        }
    }

    pub(super) fn passed(sentence: String) -> Self {
        Self {
            has_passed: true,
            ..Self::failed(sentence)
        }
    }

    fn showing(self, ruling: Option<Ruling>) -> Self {
        Self {
            n: ruling.as_ref().map_or(self.n, |ruling| ruling.run.n),
            ruling: ruling.map(Rc::new),
            ..self
        }
    }

    /// Its sentence, and the first foul of its run.
    pub fn in_full(&self) -> Phrase {
        let foul = self.ruling.as_ref().and_then(|ruling| ruling.fouls.first());
        Phrase::joined(
            [&self.sentence]
                .into_iter()
                .chain(foul.map(|foul| &foul.message))
                .cloned()
                .collect(),
        )
    }
}

impl Brief {
    pub fn request(&self, code: &str) -> Result<PythonRequest, String> {
        Ok(match self {
            Self::Run {
                n,
                seed,
                seconds,
                rules,
                is_list,
            } => PythonRequest {
                max_steps: stated_steps(rules).unwrap_or(MOST_RECORDED_STEPS),
                stops_when_solved: !is_list && !referee::goes_past_solutions(rules),
                ..PythonRequest::new(code, vec![Case::run(*n, *seed)], *seconds)
            },
            Self::Exercise(id) => {
                let exercise = CodeExercise::find(id)?;
                PythonRequest {
                    function: exercise.function.map(|function| function.name),
                    max_steps: stated_steps(&exercise.rules).unwrap_or(MOST_EXERCISE_STEPS),
                    stops_when_solved: !referee::goes_past_solutions(&exercise.rules),
                    ..PythonRequest::new(code, exercise.cases(), CHECK_SECONDS)
                }
            }
        })
    }

    /// `reports` are the interpreter's answer to [`Self::request`].
    pub fn appraise(&self, reports: &str) -> Appraisal {
        let appraise = || {
            let executions = Execution::all_in(reports)?;
            Ok(match self {
                Self::Run { n, rules, .. } => one_run(&executions[0], *n, rules),
                Self::Exercise(id) => CodeExercise::find(id)?.appraise(&executions),
            })
        };
        appraise().unwrap_or_else(|cause: String| Appraisal::failed(cause))
    }

    /// A log shows one run, so it is held to the rules and nothing more.
    pub fn appraise_log(exercise: &str, log: String) -> Appraisal {
        let appraise = || {
            let exercise = CodeExercise::find(exercise)?;
            if let Some(function) = exercise.function {
                return Err(format!("A log cannot show the function {}.", function.name));
            }
            let ruling = referee::check(Submission::Log(log), &exercise.rules)?;
            Ok(match ruling.run.steps.len() as u64 {
                _ if !ruling.fouls.is_empty() => Appraisal::default(),
                _ if ruling.run.limit.is_some() && stated_steps(&exercise.rules).is_none() => {
                    Appraisal::failed(phrase!["The log is cut short."])
                }
                _ if !ruling.run.shows_steps
                    || ruling
                        .run
                        .steps
                        .windows(2)
                        .all(|pair| pair[0].boards == pair[1].boards) =>
                {
                    Appraisal::failed("The log has results, and no steps.".to_owned())
                }
                boards => Appraisal::passed(format!(
                    "The log's {} keep to the rules.",
                    counted(boards, "board")
                )),
            }
            .showing(Some(ruling)))
        };
        appraise().unwrap_or_else(Appraisal::failed)
    }
}

fn stated_steps(rules: &Draft) -> Option<u64> {
    let limit = rules
        .get("max_steps")
        .and(Review::of(rules).settings.max_steps);
    limit.map(|limit| limit.min(MOST_RECORDED_STEPS))
}

/// A run that raised is still shown as far as it got.
fn one_run(execution: &Execution, n: usize, rules: &Draft) -> Appraisal {
    let meant = rules.get("algorithm").map(|_| Review::of(rules).settings);
    let judged = execution.run(n, meant.as_ref()).and_then(|run| {
        let limit = run.limit.or(execution.raised.as_ref().map(|_| Stop::Stuck));
        let rules = rules.clone().with("n", &run.n.to_string());
        referee::judge(RecordedRun { limit, ..run }, &rules)
    });
    match (&execution.raised, judged) {
        (Some(raised), judged) => Appraisal {
            line: raised.line,
            ..Appraisal::failed(raised.sentence())
        }
        .showing(judged.ok()),
        (None, Ok(ruling)) => Appraisal {
            has_passed: ruling.fouls.is_empty(),
            ..Appraisal::default()
        }
        .showing(Some(ruling)),
        (None, Err(cause)) => Appraisal::failed(cause),
    }
}

impl CodeExercise {
    /// The cases come smallest first, so the first that fails is the one to show.
    fn appraise(&self, executions: &[Execution]) -> Appraisal {
        let cases = self.cases();
        let tried = || cases.iter().zip(executions);
        let appraisal = match self.function {
            Some(function) => function.appraise(&tried().collect::<Vec<_>>()),
            None => self.appraise_runs(tried()),
        };
        if appraisal.has_passed && executions.len() < cases.len() {
            return Appraisal::failed("Not all the cases were tried.".to_owned());
        }
        appraisal
    }

    fn appraise_runs<'a>(
        &self,
        tried: impl Iterator<Item = (&'a Case, &'a Execution)>,
    ) -> Appraisal {
        let mut runs = Vec::new();
        for (Case { n, seed, .. }, execution) in tried {
            let mut appraisal = one_run(execution, *n, &self.rules);
            let flaw = appraisal
                .ruling
                .as_ref()
                .filter(|_| appraisal.has_passed)
                .and_then(|ruling| self.flaw(&ruling.run, *n));
            let case = format!("It fails at n = {n} with seed {seed}.");
            appraisal.has_passed &= flaw.is_none();
            let parts = [
                Some(case.into()),
                Some(appraisal.sentence.clone()),
                flaw.map(Phrase::from),
            ];
            appraisal.sentence = Phrase::joined(
                parts
                    .into_iter()
                    .flatten()
                    .filter(|part| !part.0.is_empty())
                    .collect(),
            );
            match appraisal.ruling.clone() {
                Some(ruling) if appraisal.has_passed => runs.push((ruling, n, seed)),
                _ => return appraisal,
            }
        }
        let is_solved = |ruling: &Ruling| {
            ruling
                .run
                .steps
                .iter()
                .any(|step| step.best().is_solution())
        };
        let (solved, all) = (
            runs.iter().filter(|run| is_solved(&run.0)).count(),
            runs.len(),
        );
        let needed = (self.solved * all as f64 - 1e-9).ceil() as usize;
        if let Some((ruling, n, seed)) = runs
            .iter()
            .find(|run| !is_solved(&run.0))
            .filter(|_| solved < needed)
        {
            let sentence = format!(
                "It keeps to the rules, but solves {solved} of {all} runs, and {needed} are needed. This one is n = {n} with seed {seed}."
            );
            return Appraisal {
                ruling: Some(Rc::clone(ruling)),
                n: **n,
                ..Appraisal::failed(sentence)
            };
        }
        // On a small board, a restart may well deal a neighbour.
        let restarts = || {
            runs.iter()
                .filter(|run| *run.1 >= 6)
                .map(|run| &run.0.restarts)
        };
        let first = runs
            .iter()
            .filter(|run| *run.1 >= 6)
            .find_map(|run| Some((run.0.restarts.first_doubt.clone()?, run)));
        let [count, doubtful] = [|it: &Restarts| it.count, |it: &Restarts| it.doubtful]
            .map(|of| restarts().map(of).sum::<u64>());
        if let Some((doubt, (ruling, n, seed))) =
            first.filter(|_| doubtful >= 4 && 2 * doubtful > count)
        {
            let opening = format!(
                "{doubtful} of its {count} restarts are single moves, which chance does not explain. At n = {n} with seed {seed}:"
            );
            let ruling = Ruling {
                fouls: vec![doubt],
                ..Ruling::clone(ruling)
            };
            return Appraisal {
                ruling: Some(Rc::new(ruling)),
                n: **n,
                ..Appraisal::failed(opening)
            };
        }
        let worsens = |ruling: &Ruling| {
            ruling
                .run
                .steps
                .windows(2)
                .any(|pair| pair[1].best().conflicts() > pair[0].best().conflicts())
        };
        match self.own_rules() {
            _ if runs.iter().all(|run| run.0.run.steps.len() == 1) => {
                Appraisal::failed(phrase!["No run took a step. Yield the board after each."])
            }
            Some(Rules::Wander(_)) if !runs.iter().any(|run| worsens(&run.0)) => {
                Appraisal::failed(phrase![
                    "No run ever took a worse board, so this is hill climbing, and not yet annealing."
                ])
            }
            _ => Appraisal::passed(format!(
                "All {all} runs keep to the rules, and {solved} of them end in a solution."
            )),
        }
    }

    /// What an exercise asks of a run besides its rules.
    fn flaw(&self, run: &RecordedRun, n: usize) -> Option<String> {
        if !run.shows_steps || run.n != n {
            Some("Its steps are not on show: solve(n) must yield each board.".to_owned())
        } else if run.limit.is_some() && stated_steps(&self.rules).is_none() {
            Some(format!(
                "It was still going after {} steps.",
                grouped(run.steps.len() as u64 - 1)
            ))
        } else if matches!(self.own_rules(), Some(Rules::Breed(_)))
            && run.steps[0].boards.len() == 1
        {
            Some("It yields one board. Yield the whole population.".to_owned())
        } else {
            None
        }
    }

    fn own_rules(&self) -> Option<Rules> {
        Review::of(&self.rules).settings.config.rules()
    }
}
