//! Turns an exercise into a question, by running the engine until it does something worth asking.
//!
//! Hand-in files hold a seed and answers, and nothing of the questions. So a kind that has been
//! released must go on drawing the same question, with the same answers, from the same seed.

mod a_star;
mod arcs;
mod backtracking;
mod genetic;
mod local;
mod memory;
mod scoring;
mod stage;
mod trial;

use super::{Passage, Question};
use crate::algorithms::Random;
use crate::board::Numbering;
use crate::formats::parameters::Draft;
use crate::formats::words::listed;
use stage::Stage;
use trial::Trial;

/// Runs that may be tried for one question. The course's questions need two or three on average.
const MOST_DRAWS: usize = 400;
/// Seeds stay short enough to read out.
const RUN_SEEDS: usize = 100_000;
/// On a larger board a question is a chore.
const SIZES: std::ops::RangeInclusive<usize> = 4..=10;

/// A kind of question.
pub struct QuestionKind {
    /// What follows `ask:` in a lesson's file.
    pub name: &'static str,
    /// The settings that its wording takes for granted.
    fixed: &'static str,
    maker: Maker,
}

/// Each gives `None` if what the engine did makes no good question.
enum Maker {
    Run(fn(&mut Stage) -> Option<Question>),
    Compare(fn(&Trial) -> Option<Question>),
}

const fn of_run(
    name: &'static str,
    fixed: &'static str,
    make: fn(&mut Stage) -> Option<Question>,
) -> QuestionKind {
    let maker = Maker::Run(make);
    QuestionKind { name, fixed, maker }
}

const fn of_experiment(name: &'static str, make: fn(&Trial) -> Option<Question>) -> QuestionKind {
    let (fixed, maker) = ("", Maker::Compare(make));
    QuestionKind { name, fixed, maker }
}

const RANDOM_MOVE: &str = "algorithm=hill-climbing&choice=random-move&move=any-row";
const STEEPEST: &str = "algorithm=hill-climbing&choice=steepest&move=any-row&restarts=0";
const ANNEALING: &str = "algorithm=annealing&move=any-row";
const BLIND: &str = "algorithm=backtracking&rows=in-order&columns=in-order&inference=none";
const CHECKING: &str = "algorithm=backtracking&columns=in-order&inference=forward-checking";
const CHOOSING: &str = "algorithm=backtracking&columns=fewest-options&inference=forward-checking";
const REVISING: &str = "algorithm=backtracking&columns=in-order&inference=arc-consistency";
const TABU: &str = "algorithm=tabu";
const BEAM: &str = "algorithm=beam&choice=best";
const A_STAR: &str = "algorithm=a-star&priority=g%2Bh&expand=first-column";
const GENERATION: &str = "algorithm=ga-integer&encoding=integer&selection=roulette\
    &crossover=one-point&survival=best-of-both&offspring=2&brood=2";
const BINARY: &str = "algorithm=ga-binary&encoding=binary";
const CROSSFILL: &str = "algorithm=ga-permutation&crossover=cut-and-crossfill";

pub static KINDS: &[QuestionKind] = &[
    of_run("rows", RANDOM_MOVE, scoring::rows),
    of_run("conflicts", RANDOM_MOVE, scoring::conflicts),
    of_run("fitness", RANDOM_MOVE, scoring::fitness),
    of_run("move-score", RANDOM_MOVE, local::move_score),
    of_run("best-move", STEEPEST, local::best_move),
    of_run("sideways-move", STEEPEST, local::sideways_move),
    of_run("outlook", STEEPEST, local::outlook),
    of_run("evaluations", STEEPEST, local::evaluations),
    of_run("acceptance", ANNEALING, local::acceptance),
    of_run("tabu-move", TABU, memory::tabu_move),
    of_run("beam-cost", BEAM, memory::beam_cost),
    of_run("beam-share", BEAM, memory::beam_share),
    of_run("next-queen", BLIND, backtracking::next_queen),
    of_run("retreat", BLIND, backtracking::retreat),
    of_run("struck", CHECKING, backtracking::struck),
    of_run("fewest-options", CHOOSING, backtracking::fewest_options),
    of_run("revise", REVISING, arcs::revise),
    of_run("propagate", REVISING, arcs::propagate),
    of_run("wipe-out", REVISING, arcs::wipe_out),
    of_run("node-cost", A_STAR, a_star::node_cost),
    of_run("next-node", A_STAR, a_star::next_node),
    of_run("overestimate", A_STAR, a_star::overestimate),
    of_run("roulette", GENERATION, genetic::roulette),
    of_run("one-point", GENERATION, genetic::one_point),
    of_run("mutant", GENERATION, genetic::mutant),
    of_run("survivors", GENERATION, genetic::survivors),
    of_run("decode", BINARY, genetic::decode),
    of_run("crossfill", CROSSFILL, genetic::crossfill),
    of_experiment("restarts", trial::restarts),
    of_experiment("most-solved", trial::most_solved),
    of_experiment("cheapest", trial::cheapest),
    of_experiment("verdict", trial::verdict),
];

/// A question as a lesson's file gives it, before any seed.
#[derive(Default)]
pub struct Exercise {
    /// `lesson/question`: its name in hand-in files.
    pub id: String,
    pub title: &'static str,
    pub text: Vec<Passage>,
    /// Shown once the answer is right.
    pub moral: Vec<Passage>,
    pub(super) kind: Option<&'static QuestionKind>,
    /// A value may be several, as in `6|7|8`, of which one is drawn.
    pub(super) settings: Draft,
    /// The place in the lesson of the question that this one goes on from, and their shared stream.
    pub continues: Option<(usize, String)>,
}

impl Exercise {
    /// The name of its random numbers. Adding or moving a question changes no other.
    pub(super) fn stream(&self) -> &str {
        self.continues.as_ref().map_or(&self.id, |first| &first.1)
    }

    /// The question for a student's seed, or what is wrong with the lesson's settings.
    pub fn ask(&self, seed: u32, numbering: Numbering) -> Result<Question, String> {
        self.ask_within(MOST_DRAWS, seed, numbering)
            .map_err(|mistake| format!("The question {} cannot be set. {mistake}", self.id))
    }

    pub(super) fn ask_within(
        &self,
        draws: usize,
        seed: u32,
        numbering: Numbering,
    ) -> Result<Question, String> {
        let kind = self.kind.ok_or("It has no kind.")?;
        let mut random = Random::new(fnv(self.stream()) ^ seed);
        let variant = random.below(RUN_SEEDS);
        for _ in 0..draws {
            let draft = self.draw_settings(kind, &mut random)?;
            let question = match kind.maker {
                Maker::Run(make) => make(&mut Stage::new(&draft, numbering, variant, &mut random)?),
                Maker::Compare(make) => make(&Trial::run(&draft)?),
            };
            if let Some(mut question) = question {
                if let Some(table) = &mut question.table {
                    table.title = self.title.into();
                }
                return Ok(question);
            }
        }
        Err(format!(
            "Its settings give no run that suits {}.",
            kind.name
        ))
    }

    fn draw_settings(&self, kind: &QuestionKind, random: &mut Random) -> Result<Draft, String> {
        let mut draft = Draft::from_query(kind.fixed);
        for (key, text) in self.settings.iter() {
            if let Some(fixed) = draft.get(key).filter(|&fixed| fixed != text) {
                return Err(format!("{} needs {key}={fixed}.", kind.name));
            }
            let values: Vec<_> = text.split('|').collect();
            draft.set(key, values[random.below(values.len())]);
        }
        Ok(draft.with("seed", &random.below(RUN_SEEDS).to_string()))
    }
}

/// The 32-bit FNV-1a hash, which unlike the standard library's is the same in every release.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
