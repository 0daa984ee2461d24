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
use super::widgets::Icon;
use super::{script, worker};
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
    appearance: Appearance,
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
        Self {
            route: address::arrive(),
            visit: 0,
            appearance: Appearance::apply(),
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
            Message::Restyle => self.appearance = Appearance::apply(),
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
        html! {
            <ContextProvider<Appearance> context={self.appearance}>
                if !embedded { { self.masthead(ctx) } }
                <main class="page" key={self.visit}>
                    if let Some(name) = unknown {
                        <p class="alert warning page-alert" role="alert">
                            { format!("This link asks for a page called “{name:.40}”, and there is none. Here is Run instead.") }
                        </p>
                    }
                    { page.view(query.clone().into()) }
                </main>
            </ContextProvider<Appearance>>
        }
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
    fn masthead(&self, ctx: &Context<Self>) -> Html {
        let link = |page: Page| {
            let open = page == self.route.page;
            // The open page's link dates from the arrival, and would undo all that came after.
            let onclick = open.then(|| Callback::from(|click: MouseEvent| click.prevent_default()));
            html! {
                <a href={page.link(&address::query(page))} aria-current={open.then_some("page")} {onclick}>
                    { page.name() }
                </a>
            }
        };
        html! {
            <header class="masthead">
                <span class="brand">{ Icon::CROWN.view() }{ "Queens Lab" }</span>
                <nav aria-label="Pages">{ for Page::ALL.map(link) }</nav>
                <div class="masthead-tools">
                    <Share page={self.route.page} />
                    { appearance::menu(&ctx.link().callback(|()| Message::Restyle)) }
                </div>
            </header>
        }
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
