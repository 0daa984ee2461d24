//! Callbacks that change a component's state directly, in place of a message for each control.

use std::rc::Rc;

use yew::Callback;

/// A message that changes a component's state.
pub type Change<State> = Box<dyn FnOnce(&mut State)>;
type Handler<State, T> = Rc<dyn Fn(&mut State, T)>;

/// Turns a control's value into a change. The handler is boxed, or each would get its own copy of this.
pub fn changing<State: 'static, T: 'static>(
    send: Callback<Change<State>>,
    handler: Handler<State, T>,
) -> Callback<T> {
    Callback::from(move |value| {
        let handler = Rc::clone(&handler);
        send.emit(Box::new(move |state| handler(state, value)));
    })
}
