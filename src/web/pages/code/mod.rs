//! The Code page: a student's own program, watched as a run and held to the rules of its algorithm.

mod attempt;
mod editor;
mod kept;
mod log;
mod making;
mod outcome;
mod program;
mod rules;
mod ruling;

use yew::prelude::*;

use crate::engine::MOST_CODE_BYTES;
use crate::formats::notation::{decode_lines, ending};
use crate::formats::words::too_large;
use crate::lab::coding::{CodeLink, Medium};
use crate::lab::referee::MOST_LOG_BYTES;
use crate::web::browser::files::{OpenedFile, SizeLimit};
use crate::web::browser::python::is_hosted;
use crate::web::components::widgets::{Alert, Segments, Warning};
use crate::web::hooks::{Page, PageProps, setting, use_dropped_files, use_link, use_model};
use crate::web::workers::PythonFailure;
use attempt::use_attempt;
use kept::use_kept_program;
use log::{LogField, use_log};
use outcome::{LogOutcome, ProgramOutcome};
use program::ProgramCard;
use rules::{ExerciseCard, RulesCard};

#[component]
pub fn CodePage(PageProps { query }: &PageProps) -> Html {
    let opened = use_memo((), |()| CodeLink::read(query));
    let link = use_model(|| opened.0.clone());
    use_link(Page::Code, link.read().query());
    let (kept, log, attempt) = (use_kept_program(&link), use_log(), use_attempt(&link));
    let medium = if is_hosted() {
        link.read().medium
    } else {
        Medium::Log
    };
    let refusal = use_state(|| None::<String>);

    let on_open = {
        let (link, kept, log, refuse) =
            (link.clone(), kept.clone(), log.clone(), setting(&refusal));
        Callback::from(move |files| match text_of(files) {
            Ok((medium, text)) => {
                match medium {
                    Medium::Python => kept.replace(text),
                    Medium::Log => log.replace.emit(text),
                }
                link.update(|link| link.medium = medium);
                refuse.emit(None);
            }
            Err(cause) => refuse.emit(Some(cause)),
        })
    };
    use_dropped_files(size_limit(), on_open.clone());
    html! {
        <div class="code">
            <h1 class="visually-hidden">{ "Code" }</h1>
            <div class="stack code-own">
                for complaint in opened.1.iter().filter(|_| *link.read() == opened.0) {
                    <Warning text={complaint.clone()} />
                }
                <ExerciseCard link={&link} begun={kept.exercises()}>
                    if is_hosted() {
                        <Segments<Medium> label="Your program is" chosen={medium} on_choose={link.callback(|link, medium| link.medium = medium)}
                            options={vec![(Medium::Python, "Python".into()), (Medium::Log, "A log".into())]} />
                    }
                </ExerciseCard>
                if !is_hosted() {
                    <p class="alert small">{ PythonFailure::NotHosted.to_string() }</p>
                }
                if let Some(text) = (*refusal).clone() {
                    <Alert {text} />
                }
                if medium == Medium::Python {
                    <ProgramCard link={&link} kept={kept.clone()} attempt={attempt.clone()} {on_open} />
                } else {
                    <LogField log={log.clone()} {on_open} />
                }
                <RulesCard link={&link} starter={kept.code()} is_log={medium == Medium::Log} />
            </div>
            <div class="code-outcome">
                if medium == Medium::Python {
                    <ProgramOutcome {attempt} code={kept.code()} is_list={link.read().is_list()} />
                } else {
                    <LogOutcome log={log.text} link={&link} />
                }
            </div>
        </div>
    }
}

fn size_limit() -> SizeLimit {
    (|_| MOST_LOG_BYTES).into()
}

/// A `.py` file is a program, and any other a log.
fn text_of(files: Vec<OpenedFile>) -> Result<(Medium, String), String> {
    let Ok([OpenedFile { name, bytes }]) = <[_; 1]>::try_from(files) else {
        return Err(
            "Give one file at a time. Mark a class, on the Learn page, takes many.".to_owned(),
        );
    };
    let text = decode_lines(&bytes?).map_err(|error| format!("{name}: {error}"))?;
    match text.len() {
        _ if ending(&name) != "py" => Ok((Medium::Log, text)),
        _ if !is_hosted() => Err(format!(
            "{name} was not opened. {}",
            PythonFailure::NotHosted
        )),
        ..=MOST_CODE_BYTES => Ok((Medium::Python, text)),
        bytes => Err(format!(
            "{name} {}",
            too_large(bytes as u64, MOST_CODE_BYTES as u32)
        )),
    }
}
