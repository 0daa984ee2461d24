//! What the pages do, without a DOM.

pub mod coding;
pub mod counting;
pub mod density;
pub mod editor;
pub mod experiment;
pub mod lessons;
pub mod race;
pub mod referee;
pub mod watching;
