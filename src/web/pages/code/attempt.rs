//! One press of Run program or Check, from the wait for Python to what was found.

use std::rc::Rc;

use yew::prelude::*;

use crate::lab::coding::{Appraisal, Brief, CodeLink};
use crate::web::hooks::{ByIdentity, Model, use_job, use_model_for, use_task_with};
use crate::web::workers::jobs::Appraise;
use crate::web::workers::{PythonNews, PythonStage, run_python};

/// The console keeps about so many of the last bytes.
const MOST_PRINTED: usize = 50_000;

#[derive(Default)]
pub struct Trying {
    /// The code, and what was asked of it.
    pub asked: Option<ByIdentity<(AttrValue, Brief)>>,
    pub stage: PythonStage,
    pub printed: String,
    /// Python's reports, or why there are none.
    ended: Option<Result<Rc<str>, String>>,
}

#[derive(Clone, PartialEq)]
pub struct ProgramAttempt {
    pub trying: Model<Trying>,
    /// `None` until there is something to show.
    pub appraisal: Option<ByIdentity<Appraisal>>,
}

impl Trying {
    pub fn is_running(&self) -> bool {
        self.asked.is_some() && self.ended.is_none()
    }

    pub fn start(&mut self, code: AttrValue, brief: Brief) {
        *self = Self {
            asked: Some(ByIdentity(Rc::new((code, brief)))),
            ..Self::default()
        };
    }

    pub fn cancel(&mut self) {
        self.ended = Some(Err("The program was cancelled.".to_owned()));
    }

    fn hear(&mut self, news: PythonNews) {
        match news {
            PythonNews::Stage(stage) => self.stage = stage,
            PythonNews::Printed(text) => self.printed += &text,
        }
        let excess = self.printed.len().saturating_sub(MOST_PRINTED);
        if let Some(cut) = (excess..self.printed.len())
            .find(|&place| excess > 0 && self.printed.is_char_boundary(place))
        {
            self.printed.replace_range(..cut, "…");
        }
    }
}

/// An attempt lapses with its exercise. A change of the rules has the same run judged anew.
#[hook]
pub fn use_attempt(link: &Model<CodeLink>) -> ProgramAttempt {
    let exercise = link
        .read()
        .exercise
        .as_ref()
        .map(|exercise| exercise.id.clone());
    let trying = use_model_for((exercise, link.read().is_list()), |_| Trying::default());
    let is_borrowed = link.read().code.is_some();
    let (tried, running) = (
        trying.clone(),
        trying
            .read()
            .asked
            .clone()
            .filter(|_| trying.read().is_running()),
    );
    use_task_with(
        running,
        async move |running: Option<ByIdentity<(AttrValue, Brief)>>| {
            let Some((code, brief)) = running.as_deref() else {
                return;
            };
            let hear = tried.callback(Trying::hear);
            let reports = async {
                // Someone else's program is not let at the student's own Python.
                let owner = if is_borrowed { code } else { "" };
                run_python(&brief.request(code)?, owner, move |news| hear.emit(news))
                    .await
                    .map_err(|failure| failure.to_string())
            };
            let reports = reports.await;
            tried.update(|trying| _ = trying.ended.get_or_insert(reports));
        },
    );

    let (asked, ended) = (trying.read().asked.clone(), trying.read().ended.clone());
    let job = asked
        .zip(ended.clone().and_then(Result::ok))
        .map(|(asked, reports)| {
            let mut brief = asked.1.clone();
            if let Brief::Run { rules, .. } = &mut brief {
                *rules = link.read().applied_rules();
            }
            Appraise::Reports(reports, brief)
        });
    let answer = use_job(job).map(|answer| answer.map_err(|failure| failure.to_string()));
    let cause = ended
        .and_then(Result::err)
        .or(answer.clone().and_then(Result::err));
    let failure = use_memo(cause, |cause| {
        cause.clone().map(|cause| Rc::new(Appraisal::failed(cause)))
    });
    ProgramAttempt {
        trying,
        appraisal: (*failure)
            .clone()
            .or(answer.and_then(Result::ok))
            .map(ByIdentity),
    }
}
