//! Ways to pass a run on: an assignment in a link, a QR code, an iframe and an animation.

mod animation;
mod assignment;
mod link;
mod qr;
mod storyboard;

pub use animation::Animation;
pub use assignment::{Assignment, iframe};
pub use link::Link;
pub use qr::QrCode;
pub use storyboard::{Still, Storyboard};

#[cfg(test)]
mod tests;
