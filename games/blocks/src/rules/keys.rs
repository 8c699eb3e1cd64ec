//! The keys behind the commands. A log holds no key presses, so what one held key could do counts as one.

use super::action::Action;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub(crate) pressed: u32,
    /// The last command, and the keys counted for it and for its like just before it.
    run: Option<(Action, u32)>,
}

impl Keys {
    /// `is_blocked` says that the piece can go no further the way that it has just shifted.
    pub(crate) fn count(&mut self, action: Action, is_blocked: bool) {
        let key = match action {
            Action::LeftToWall => Action::Left,
            Action::RightToWall => Action::Right,
            Action::SoftDropToFloor => Action::SoftDrop,
            _ => action,
        };
        let before = self.run.filter(|&(last, _)| last == key).map_or(0, |(_, keys)| keys);
        let is_held = key == Action::SoftDrop || matches!(key, Action::Left | Action::Right) && is_blocked;
        let keys = if is_held { 1 } else { before + 1 };
        *self = Keys { pressed: self.pressed + keys - before, run: Some((key, keys)) };
    }
}
