//! Everything that knows about a browser: the pages, their workers and `window.queens`.

mod board;
#[allow(dead_code)]
mod browser;
#[allow(dead_code, unused_imports)]
mod canvas;
mod chart;
mod compare;
mod density;
#[allow(dead_code, unused_imports)]
mod export;
mod form;
mod learn;
#[allow(dead_code, unused_imports)]
mod script;
mod share;
#[allow(dead_code, unused_imports)]
mod shell;
mod solutions;
mod watch;
#[allow(dead_code, unused_imports)]
mod widgets;
#[allow(dead_code, unused_imports)]
mod worker;

/// Starts the app on a page. In a worker it gets ready for jobs instead.
pub fn start() {
    match web_sys::window() {
        Some(_) => shell::mount(),
        None => worker::report_panics(),
    }
}
