//! Where one tile is drawn on its way to where it is.

use fangcun_scene::{Env, Point, ease};

const GLIDE_MS: f32 = 150.0;
const SHUDDER_MS: f32 = 260.0;
const SETTLE_MS: f32 = 200.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Glide {
    /// The middle of the tile's cell.
    target: Point,
    /// Shrinks to nothing as `left_ms` does.
    offset: Point,
    left_ms: f32,
    shudder_ms: f32,
    is_home: bool,
    /// Follows `is_home` from 0 to 1.
    pub(super) settled: f32,
}

impl Glide {
    pub(super) fn resting(target: Point, is_home: bool) -> Glide {
        Glide { target, is_home, settled: f32::from(is_home), ..Glide::default() }
    }

    pub(super) fn at(&self) -> Point {
        let still_to_go = 1.0 - ease::out(1.0 - self.left_ms / GLIDE_MS);
        let shudder = 0.05 * (self.shudder_ms / SHUDDER_MS) * (self.shudder_ms * 0.06).sin();
        self.target + self.offset * still_to_go + Point { x: shudder, y: 0.0 }
    }

    pub(super) fn head_for(&mut self, target: Point, is_home: bool, env: &Env) {
        if target != self.target {
            let from = self.at();
            (self.target, self.is_home) = (target, is_home);
            self.release_from(from, env);
        }
    }

    /// Lets go of a tile that was held at `from`.
    pub(super) fn release_from(&mut self, from: Point, env: &Env) {
        self.offset = from - self.target;
        self.left_ms = if env.reduced_motion { 0.0 } else { GLIDE_MS };
    }

    pub(super) fn shudder(&mut self) {
        self.shudder_ms = SHUDDER_MS;
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.left_ms = (self.left_ms - ms).max(0.0);
        self.shudder_ms = (self.shudder_ms - ms).max(0.0);
        self.settled = (self.settled + if self.is_home { ms } else { -ms } / SETTLE_MS).clamp(0.0, 1.0);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.left_ms > 0.0 || self.shudder_ms > 0.0 || self.settled != f32::from(self.is_home)
    }
}
