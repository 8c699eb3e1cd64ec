//! The level editor: brushes that paint a draft, a form for its settings, and the desk that holds its history.

mod brush;
mod desk;
mod form;
mod palette;
#[cfg(test)]
mod tests;

pub(crate) use desk::WORKSHOP;
