//! Builds Yew's virtual DOM by method calls.
//!
//! Yew's `html!` writes out the code for each element in place, which comes to about 100 bytes of
//! download apiece. Here an element costs a call or two. Components are still placed with `html!`.
//!
//! ```text
//! div("row").with(text("h2", "Runs")).with(failure.map(alert))
//! ```

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag};

/// An element with its children, or a [`group`]. It is one pointer, so passing it on costs nothing.
#[must_use]
pub struct Markup(Box<Parts>);

struct Parts {
    element: VTag,
    children: Vec<Html>,
}

#[inline(never)]
pub fn tag(name: &'static str) -> Markup {
    Markup(Box::new(Parts {
        element: VTag::new(name),
        children: Vec::new(),
    }))
}

/// Children side by side, with no element around them.
pub fn group() -> Markup {
    tag("")
}

pub fn div(class: &'static str) -> Markup {
    tag("div").class(class)
}

pub fn p(class: &'static str) -> Markup {
    tag("p").class(class)
}

pub fn span(class: &'static str) -> Markup {
    tag("span").class(class)
}

/// An element that holds only text.
pub fn text(name: &'static str, text: &str) -> Markup {
    tag(name).with(text)
}

impl Markup {
    /// Replaces the classes.
    #[inline(never)]
    pub fn class(mut self, class: &'static str) -> Self {
        if !class.is_empty() {
            self.0.element.add_attribute("class", class);
        }
        self
    }

    #[inline(never)]
    pub fn set(self, attribute: &'static str, value: impl AsRef<str>) -> Self {
        self.set_if(true, attribute, value.as_ref())
    }

    #[inline(never)]
    pub fn set_if(mut self, wanted: bool, attribute: &'static str, value: &str) -> Self {
        if wanted {
            self.0
                .element
                .add_attribute(attribute, Rc::<str>::from(value));
        }
        self
    }

    /// An attribute such as `disabled`, which counts by being there.
    pub fn flag(self, attribute: &'static str, present: bool) -> Self {
        self.set_if(present, attribute, "")
    }

    /// An attribute such as `aria-pressed`, which says "true" or "false".
    pub fn state(self, attribute: &'static str, state: bool) -> Self {
        self.set(attribute, if state { "true" } else { "false" })
    }

    pub fn role(self, role: &str) -> Self {
        self.set("role", role)
    }

    /// The name that a screen reader speaks.
    pub fn label(self, label: &str) -> Self {
        self.set("aria-label", label)
    }

    /// Has a screen reader speak each change of the content.
    pub fn live(self) -> Self {
        self.set("aria-live", "polite")
    }

    /// Hides a decoration or a repetition from screen readers.
    pub fn unspoken(self) -> Self {
        self.state("aria-hidden", true)
    }

    /// What an `input` or a `textarea` holds.
    #[inline(never)]
    pub fn value(mut self, value: &str) -> Self {
        self.0.element.set_value(AttrValue::Rc(value.into()));
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.element.set_checked(checked);
        self
    }

    #[inline(never)]
    pub fn key(mut self, key: &str) -> Self {
        self.0.element.key = Some(key.into());
        self
    }

    #[inline(never)]
    pub fn node(mut self, node: &NodeRef) -> Self {
        self.0.element.node_ref = node.clone();
        self
    }

    /// Adds a child. `None` holds a place, so that the others keep their elements and the focus.
    #[inline(never)]
    pub fn with(mut self, child: impl Content) -> Self {
        self.0.children.push(child.into_html());
        self
    }

    /// Adds any number of children, which together hold one place.
    pub fn with_all(self, children: impl IntoIterator<Item: Content>) -> Self {
        self.with(children.into_iter().collect::<Self>())
    }

    /// Listens for an event such as `keydown`, which must be of the type `E`.
    #[inline(never)]
    pub fn on<E: JsCast + 'static>(mut self, kind: &'static str, callback: Callback<E>) -> Self {
        let handle = Box::new(move |event: Event| callback.emit(event.unchecked_into()));
        self.0
            .element
            .add_listener(Rc::new(Handler { kind, handle }));
        self
    }

    #[inline(never)]
    pub fn on_click(self, callback: Callback<()>) -> Self {
        self.on("click", Callback::from(move |_: Event| callback.emit(())))
    }

    /// Gives the value of a field or a menu on each `input`, or on each `change`.
    #[inline(never)]
    pub fn on_value(self, kind: &'static str, callback: Callback<String>) -> Self {
        let tell = move |event: Event| {
            callback.emit(event.target_unchecked_into::<HtmlInputElement>().value());
        };
        self.on(kind, tell.into())
    }

    /// Follows a pointer from its press to its release.
    pub fn on_pointer(self, callback: &Callback<PointerEvent>) -> Self {
        ["pointerdown", "pointermove", "pointerup", "pointercancel"]
            .iter()
            .fold(self, |element, kind| element.on(kind, callback.clone()))
    }
}

/// Whatever can be a child. Text stays text.
pub trait Content {
    fn into_html(self) -> Html;
}

impl Content for Markup {
    #[inline(never)]
    fn into_html(self) -> Html {
        let Parts {
            mut element,
            children,
        } = *self.0;
        let children = VList::from(children).into();
        if element.tag().is_empty() {
            return children;
        }
        if let Some(place) = element.children_mut() {
            *place = children;
        }
        element.into()
    }
}

impl Content for Html {
    fn into_html(self) -> Html {
        self
    }
}

impl Content for &str {
    fn into_html(self) -> Html {
        self.into()
    }
}

impl Content for &String {
    fn into_html(self) -> Html {
        self.as_str().into_html()
    }
}

impl Content for String {
    fn into_html(self) -> Html {
        self.as_str().into_html()
    }
}

impl<T: Content> Content for Option<T> {
    fn into_html(self) -> Html {
        self.map(T::into_html).unwrap_or_default()
    }
}

impl<T: Content> FromIterator<T> for Markup {
    fn from_iter<I: IntoIterator<Item = T>>(children: I) -> Self {
        let mut all = group();
        for child in children {
            all = all.with(child);
        }
        all
    }
}

struct Handler {
    kind: &'static str,
    handle: Box<dyn Fn(Event)>,
}

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        ListenerKind::other(self.kind.into())
    }

    fn handle(&self, event: Event) {
        (self.handle)(event);
    }

    fn passive(&self) -> bool {
        false
    }
}
