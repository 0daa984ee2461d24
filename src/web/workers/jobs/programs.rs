//! Making sense of Python's reports, which may hold millions of queens.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::runs::SentSettings;
use crate::engine::Settings;
use crate::lab::coding::{Appraisal, Brief, Measured, PythonRequest, measure, replay};
use crate::lab::referee::Ruling;
use crate::web::workers::job::{Job, Reporter};
use crate::web::workers::pool::run;
use crate::web::workers::python::{PythonNews, run_python};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Appraise {
    Reports(Rc<str>, Brief),
    /// A log, and the id of its exercise.
    Log(Rc<str>, String),
}

impl Job for Appraise {
    type Progress = ();
    type Output = Appraisal;

    fn run(self, _: &mut Reporter<Self>) -> Appraisal {
        match self {
            Self::Reports(reports, brief) => brief.appraise(&reports),
            Self::Log(log, exercise) => Brief::appraise_log(&exercise, log.to_string()),
        }
    }
}

/// Has Python make the first of some runs. The program has an interpreter of its own.
async fn reports_on(
    first: &Settings,
    runs: &Range<usize>,
    on_news: impl Fn(PythonNews) + 'static,
) -> Result<Rc<str>, String> {
    let request = PythonRequest::series(first, runs).ok_or("These settings have no program.")?;
    run_python(&request, &request.code, on_news)
        .await
        .map_err(|failure| failure.to_string())
}

#[derive(Serialize, Deserialize)]
pub struct MeasureProgram(Rc<str>, SentSettings, u32);

impl MeasureProgram {
    /// The first of these runs of a program, whose run 0 has these settings.
    pub async fn of(
        first: &Settings,
        runs: Range<usize>,
        on_news: impl Fn(PythonNews) + 'static,
    ) -> Result<Measured, String> {
        let reports = reports_on(first, &runs, on_news).await?;
        let measured = run(Self(reports, first.into(), runs.start as u32)).await?;
        if measured.outcomes.len() > runs.len() {
            return Err("Python reported more runs than it was asked for.".to_owned());
        }
        Ok(measured)
    }
}

impl Job for MeasureProgram {
    type Progress = ();
    type Output = Measured;

    fn run(self, _: &mut Reporter<Self>) -> Measured {
        measure(&self.0, &self.1.settings(), self.2)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReplayProgram(Rc<str>, SentSettings);

impl ReplayProgram {
    /// The settings that play a program's run.
    pub async fn of(
        program: &Settings,
        on_news: impl Fn(PythonNews) + 'static,
    ) -> Result<Settings, String> {
        let reports = reports_on(program, &(0..1), on_news).await?;
        Ok(run(Self(reports, program.into()))
            .await??
            .settings_like(program))
    }
}

impl Job for ReplayProgram {
    type Progress = ();
    type Output = Result<Rc<Ruling>, String>;

    fn run(self, _: &mut Reporter<Self>) -> Self::Output {
        replay(&self.0, &self.1.settings())
    }
}
