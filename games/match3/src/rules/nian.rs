//! The New Year beast.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Crates,
    Moss,
    Chains,
    Lanterns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nian {
    /// That it can still take.
    pub hits: u8,
    /// The moves from one throw to the next.
    pub every: u8,
    pub throws: Throw,
    /// The blockers in a throw.
    pub count: u8,
}
