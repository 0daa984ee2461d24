//! The frame around the pages: the header, the routes and the display settings.

pub mod address;
mod appearance;
mod page;

pub use appearance::{Appearance, css_variable};
pub use page::{Page, PageProps};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::prelude::*;

use super::browser::boot;
use super::share::Share;
use super::{script, worker};
use crate::web::markup::{Content, Markup, div, group, span, tag, text};
use crate::web::widgets::{Icon, warning};
use address::Route;

/// Renders the app into the page.
pub fn mount() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        address::flush();
        boot::crash(&panic.to_string());
    }));
    let root = document().get_element_by_id("app").unwrap_throw();
    yew::Renderer::<Shell>::with_root(root).render();
}

#[derive(Clone, Copy)]
enum Message {
    Arrive,
    Restyle,
}

struct Shell {
    route: Route,
    /// Counts arrivals. As the page's key, it makes each arrival create the page afresh.
    visit: u32,
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let send_on = |target: &web_sys::EventTarget, kind: &'static str, message: Message| {
            let link = ctx.link().clone();
            EventListener::new(target, kind, move |_| link.send_message(message)).forget();
        };
        send_on(&window(), "hashchange", Message::Arrive);
        send_on(&window(), "storage", Message::Restyle);
        if let Some(device) = appearance::dark_device() {
            send_on(&device, "change", Message::Restyle);
        }
        flush_address_before_leaving();
        Appearance::apply();
        Self {
            route: address::arrive(),
            visit: 0,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Arrive => {
                let route = address::arrive();
                if route.page != self.route.page {
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
                self.route = route;
                self.visit += 1;
            }
            Message::Restyle => Appearance::apply(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Route {
            page,
            query,
            embedded,
            unknown,
        } = &self.route;
        let lost = |name: &String| {
            warning(&format!("This link asks for a page called “{name:.40}”, and there is none. Here is Run instead.")).class("alert warning page-alert")
        };
        let main = tag("main")
            .class("page")
            .key(&self.visit.to_string())
            .with(unknown.as_ref().map(lost))
            .with(page.view(query.clone().into()));
        group()
            .with((!embedded).then(|| self.masthead(ctx)))
            .with(main)
            .into_html()
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        document().set_title(&format!("{} · Queens Lab", self.route.page.name()));
        if first_render {
            script::publish();
            worker::warm_up();
        }
    }
}

impl Shell {
    fn masthead(&self, ctx: &Context<Self>) -> Markup {
        let link = |page: Page| {
            let link = text("a", page.name()).set("href", page.link(&address::query(page)));
            if page != self.route.page {
                return link;
            }
            // The open page's link dates from the arrival, and would undo all that came after.
            let stay = |click: Event| click.prevent_default();
            link.set("aria-current", "page").on("click", stay.into())
        };
        let tools = div("masthead-tools")
            .with(html! { <Share page={self.route.page} /> })
            .with(appearance::menu(
                &ctx.link().callback(|()| Message::Restyle),
            ));
        tag("header")
            .class("masthead")
            .with(span("brand").with(Icon::CROWN).with("Queens Lab"))
            .with(
                tag("nav")
                    .label("Pages")
                    .with_all(Page::ALL.into_iter().map(link)),
            )
            .with(tools)
    }
}

/// Makes sure that Back and Reload find the latest settings in the address.
fn flush_address_before_leaving() {
    let early = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", early, |click| {
        let link = click
            .target_dyn_into::<Element>()
            .and_then(|it| it.closest("a").ok()?);
        if link.is_some() {
            address::flush();
        }
    })
    .forget();
    EventListener::new(&window(), "blur", |_| _ = address::flush()).forget();
}
