//! The Run page.

use yew::prelude::*;

use super::shell::PageProps;

#[component]
pub fn RunPage(props: &PageProps) -> Html {
    html! { <div class="card stack"><h1>{ "Run" }</h1><p>{ &props.query }</p></div> }
}
