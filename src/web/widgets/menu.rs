//! A button that opens a list of actions or choices, for mouse, touch and keyboard.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::{Icon, button};
use crate::web::markup::{Content, Markup, div};

/// The least distance in pixels between the list and the window's edge.
const MARGIN: f64 = 8.0;

#[derive(Clone, PartialEq)]
pub enum MenuItem {
    /// Names the items below it.
    Heading(&'static str),
    /// Something to do. Without a callback it is shown as unavailable.
    Action(&'static str, Option<Callback<()>>),
    /// One of several alternatives, and whether it is the present one.
    Choice(&'static str, bool, Callback<()>),
}

impl MenuItem {
    pub fn action(label: &'static str, on_pick: Callback<()>) -> Self {
        Self::Action(label, Some(on_pick))
    }
}

/// The usual menu, of things to download.
pub fn menu(label: &'static str, items: Vec<MenuItem>, quiet: bool) -> Html {
    html! { <Menu {label} {items} {quiet} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub items: Vec<MenuItem>,
    #[prop_or(Icon::DOWNLOAD)]
    pub icon: Icon,
    #[prop_or_default]
    pub quiet: bool,
    #[prop_or_default]
    pub disabled: bool,
}

pub enum Message {
    Toggle,
    Close,
    Pick(Callback<()>),
}

#[derive(Default)]
pub struct Menu {
    root: NodeRef,
    button: NodeRef,
    list: NodeRef,
    /// While the menu is open: listeners for a click or the focus going elsewhere.
    open: Option<[EventListener; 2]>,
    just_opened: bool,
}

impl Component for Menu {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Toggle if self.open.is_none() => {
                self.open = Some(["pointerdown", "focusin"].map(|kind| self.close_on(ctx, kind)));
                self.just_opened = true;
            }
            Message::Close => self.open = None,
            Message::Toggle | Message::Pick(_) => {
                self.open = None;
                if let Some(button) = self.button.cast::<HtmlElement>() {
                    drop(button.focus());
                }
            }
        }
        if let Message::Pick(on_pick) = message {
            on_pick.emit(());
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props {
            label,
            items,
            icon,
            quiet,
            disabled,
        } = ctx.props();
        let class = if *quiet { "button quiet" } else { "button" };
        let open = self.open.is_some();
        let (link, list) = (ctx.link().clone(), self.list.clone());
        let onkeydown = move |event: KeyboardEvent| {
            match (event.key().as_str(), list.cast::<HtmlElement>()) {
                ("Escape", Some(_)) | ("ArrowDown", None) => link.send_message(Message::Toggle),
                (key, Some(list)) if move_focus(&list, key) => {}
                _ => return,
            }
            event.prevent_default();
        };
        let opener = button(
            class,
            Some(*icon),
            label,
            ctx.link().callback(|()| Message::Toggle),
        )
        .node(&self.button)
        .flag("disabled", *disabled)
        .set("aria-haspopup", "menu")
        .state("aria-expanded", open);
        let list = open.then(|| {
            div("menu-list")
                .node(&self.list)
                .role("menu")
                .label(label)
                .with_all(items.iter().map(|item| view_item(ctx, item)))
        });
        div("menu")
            .node(&self.root)
            .on("keydown", onkeydown.into())
            .with(opener)
            .with(list)
            .into_html()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let (true, Some(list)) = (std::mem::take(&mut self.just_opened), self.list.cast()) {
            keep_in_window(&list);
            move_focus(&list, "Home");
        }
    }
}

impl Menu {
    /// Closes the menu when an event of this kind happens outside it.
    fn close_on(&self, ctx: &Context<Self>, kind: &'static str) -> EventListener {
        let (link, root) = (ctx.link().clone(), self.root.clone());
        EventListener::new(&document(), kind, move |event| {
            let target = event.target_dyn_into::<Node>();
            if !root
                .get()
                .is_some_and(|root| root.contains(target.as_ref()))
            {
                link.send_message(Message::Close);
            }
        })
    }
}

fn view_item(ctx: &Context<Menu>, item: &MenuItem) -> Markup {
    let entry = |icon, label, on_pick: Option<&Callback<()>>| {
        let pick = on_pick.cloned().unwrap_or_default();
        let on_click = ctx.link().callback(move |()| Message::Pick(pick.clone()));
        button("button", icon, label, on_click)
            .set("tabindex", "-1")
            .flag("disabled", on_pick.is_none())
    };
    match item {
        MenuItem::Heading(text) => div("menu-heading").with(*text),
        MenuItem::Action(label, on_pick) => entry(None, label, on_pick.as_ref()).role("menuitem"),
        MenuItem::Choice(label, checked, on_pick) => entry(Some(Icon::CHECK), label, Some(on_pick))
            .role("menuitemradio")
            .state("aria-checked", *checked),
    }
}

/// Moves the focus among the items as a key asks. Returns whether the key is one that does.
fn move_focus(list: &HtmlElement, key: &str) -> bool {
    let Ok(items) = list.query_selector_all("button:enabled") else {
        return false;
    };
    let count = items.length().max(1);
    let focused = document().active_element().map(Node::from);
    let present = (0..count).find(|&i| items.get(i) == focused).unwrap_or(0);
    let next = match key {
        "ArrowDown" => present + 1,
        "ArrowUp" => present + count - 1,
        "Home" => 0,
        "End" => count - 1,
        _ => return false,
    };
    if let Some(item) = items.get(next % count) {
        drop(item.unchecked_into::<HtmlElement>().focus());
    }
    true
}

/// The list hangs below the button's right edge. This shifts or flips it where that has no room.
fn keep_in_window(list: &HtmlElement) {
    let place = list.get_bounding_client_rect();
    let shift = (MARGIN - place.left()).max(0.0) as i32;
    let too_low = place.bottom() + MARGIN > f64::from(document_element().client_height());
    let fits_above = place.top() > place.height() + 8.0 * MARGIN;
    let flip = if too_low && fits_above {
        "top:auto;bottom:calc(100% + 0.25rem)"
    } else {
        ""
    };
    drop(list.set_attribute("style", &format!("right:-{shift}px;{flip}")));
}
