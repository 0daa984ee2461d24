//! Runs and checks a class's programs and logs, one after another.

use yew::prelude::*;

use super::desk::Desk;
use crate::board::Numbering;
use crate::lab::coding::Brief;
use crate::lab::lessons::{CodeMark, Submitted};
use crate::web::hooks::{Model, use_task_with};
use crate::web::workers::jobs::Appraise;
use crate::web::workers::{self, PythonFailure, PythonNews, PythonStage, run_python};

#[hook]
pub fn use_code_checks(desk: &Model<Desk>) {
    let next = {
        let Desk { class, pile, .. } = &*desk.read();
        let first = class.unchecked().next().filter(|_| pile.is_empty());
        // No student's Python is used for another's, whatever their files are called.
        first.map(|(student, submitted)| {
            (
                format!(
                    "{}\n{:?}",
                    student.file,
                    student.code.iter().map(|it| &it.0).collect::<Vec<_>>()
                ),
                submitted.clone(),
            )
        })
    };
    let desk = desk.clone();
    use_task_with(next, async move |next: Option<(String, Submitted)>| {
        if let Some((owner, submitted)) = next {
            let mark = check(&submitted, &owner, &desk)
                .await
                .unwrap_or_else(|sentence| CodeMark {
                    has_passed: None,
                    sentence,
                });
            desk.update(|desk| {
                desk.python = PythonStage::default();
                desk.class.settle(&submitted, &mark);
            });
        }
    });
}

/// Fails with why it could not be checked.
async fn check(
    Submitted {
        exercise,
        text,
        is_log,
    }: &Submitted,
    owner: &str,
    desk: &Model<Desk>,
) -> Result<CodeMark, String> {
    let job = if *is_log {
        Appraise::Log(text.clone(), exercise.clone())
    } else {
        let brief = Brief::Exercise(exercise.clone());
        let hear = desk.callback(|desk, stage| desk.python = stage);
        let on_news = move |news| {
            if let PythonNews::Stage(stage) = news {
                hear.emit(stage);
            }
        };
        let mut request = brief.request(text)?;
        request.echoes = false;
        match run_python(&request, owner, on_news).await {
            Ok(reports) => Appraise::Reports(reports, brief),
            Err(PythonFailure::Ended(sentence)) => {
                return Ok(CodeMark {
                    has_passed: Some(false),
                    sentence,
                });
            }
            Err(failure) => return Err(failure.to_string()),
        }
    };
    let appraisal = workers::run(job).await?;
    let sentence = appraisal
        .in_full()
        .numbered(Numbering::Program, appraisal.n)
        .trim()
        .to_owned();
    Ok(CodeMark {
        has_passed: Some(appraisal.has_passed),
        sentence,
    })
}
