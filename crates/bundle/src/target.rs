//! What is built, and how well.

/// The package that becomes the page.
pub const PACKAGE: &str = "fangcun-web";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    /// Incremental and lightly compressed: rebuilt in seconds, and several times too large.
    Quick,
    /// As small as it gets.
    Full,
}
