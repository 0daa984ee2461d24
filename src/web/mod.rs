//! Everything that knows about a browser: the pages, their workers and `window.queens`.

mod board;
mod browser;
mod canvas;
mod chart;
mod compare;
mod density;
mod export;
mod form;
mod learn;
mod markup;
mod script;
mod share;
mod shell;
mod solutions;
mod watch;
mod widgets;
mod worker;

/// Starts the app on a page. In a worker it gets ready for jobs instead.
pub fn start() {
    match web_sys::window() {
        Some(_) => shell::mount(),
        None => worker::report_panics(),
    }
}
