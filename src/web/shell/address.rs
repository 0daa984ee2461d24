//! Keeps the browser's address and the pages' queries in step.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use super::Page;

/// Safari refuses more than 100 changes of the address in 30 seconds.
const QUIET_MILLIS: u32 = 400;
const EMBED: &str = "embed=1";

/// What the address asks for.
pub(super) struct Route {
    pub page: Page,
    pub query: String,
    pub embedded: bool,
    /// The name in the address, when no page has it.
    pub unknown: Option<String>,
}

#[derive(Default)]
struct Address {
    open: Option<Page>,
    embedded: bool,
    /// The latest query of each page.
    queries: [String; Page::ALL.len()],
    /// The hash as last read or written. Any other means that the user is on the way elsewhere.
    hash: String,
    /// Whether the address was written too lately to write it again.
    resting: bool,
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn asks_to_embed(query: &str) -> bool {
    query.split('&').any(|pair| pair == EMBED)
}

/// Reads the address, and takes its page as the open one.
pub(super) fn arrive() -> Route {
    let hash = hash();
    let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
    let name = path.trim_matches(['#', '/']);
    let named = Page::ALL
        .into_iter()
        .find(|page| page.name().eq_ignore_ascii_case(name));
    let route = Route {
        page: named.unwrap_or(Page::Run),
        query: query.into(),
        embedded: asks_to_embed(query),
        unknown: (named.is_none() && !name.is_empty()).then(|| name.into()),
    };
    ADDRESS.with_borrow_mut(|address| {
        address.open = Some(route.page);
        address.embedded = route.embedded;
        address.queries[route.page as usize].clone_from(&route.query);
        address.hash = hash;
    });
    route
}

/// A page's latest query, whether or not it is the open page.
pub fn query(page: Page) -> String {
    ADDRESS.with_borrow(|address| address.queries[page as usize].clone())
}

/// Puts the open page's query in the address, now or within 400 ms. It renders nothing and adds
/// nothing to the history, so it may be called on every keystroke. `embed=1` is kept.
pub fn write(page: Page, query: &str) {
    let due = ADDRESS.with_borrow_mut(|address| {
        if address.open != Some(page) {
            return false;
        }
        address.queries[page as usize] = match query {
            "" if address.embedded => EMBED.into(),
            _ if address.embedded && !asks_to_embed(query) => format!("{query}&{EMBED}"),
            _ => query.into(),
        };
        !address.resting
    });
    if due {
        flush_and_rest();
    }
}

fn flush_and_rest() {
    let written = flush();
    ADDRESS.with_borrow_mut(|address| address.resting = written);
    if written {
        Timeout::new(QUIET_MILLIS, flush_and_rest).forget();
    }
}

/// Brings the address up to date at once. Returns whether it had to change.
pub(super) fn flush() -> bool {
    ADDRESS.with(|address| {
        // The panic hook calls this too, and must not panic in its turn.
        let Ok(mut address) = address.try_borrow_mut() else {
            return false;
        };
        let Some(page) = address.open else {
            return false;
        };
        let link = page.link(&address.queries[page as usize]);
        if link == address.hash || hash() != address.hash {
            return false;
        }
        drop(history().replace_state_with_url(&JsValue::NULL, "", Some(&link)));
        let before = std::mem::replace(&mut address.hash, hash());
        before != address.hash
    })
}

/// The whole address of a page with a query, for use elsewhere.
pub fn in_full(page: Page, query: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    let site = here.split('#').next().unwrap_or_default();
    format!("{site}{}", page.link(query))
}

/// Opens a page with a query, as following a link to it would.
pub fn go(page: Page, query: &str) {
    flush();
    drop(window().location().set_hash(&page.link(query)));
}
