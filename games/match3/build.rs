//! Nothing is generated at present.

fn main() {}
