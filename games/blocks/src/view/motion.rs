//! What can be in motion on and around one field. Each is an offset over a state that has already changed.

use fangcun_scene::{Env, Point, Timeline};

use crate::rules::{Clear, Lock};

pub(super) type Motions = Timeline<Motion>;

#[derive(PartialEq)]
pub(super) enum Motion {
    /// The falling piece comes from this far away.
    Glide(Point),
    Lock(Lock),
    /// The stack comes up by this many rows.
    Rise(u32),
    Defeat,
    PreviewSlide,
    HoldPop,
    Callout(Clear),
    /// An attack flies from one field to the other's meter.
    Strike {
        from: Point,
        to: Point,
        rows: u32,
    },
    /// The face flinches at an attack.
    Wince,
}

impl Motion {
    fn length_ms(&self) -> f32 {
        match self {
            Motion::Glide(_) => 55.0,
            Motion::Rise(_) | Motion::PreviewSlide | Motion::HoldPop => 140.0,
            Motion::Lock(_) => 300.0,
            Motion::Strike { .. } | Motion::Wince => 420.0,
            Motion::Defeat => 750.0,
            Motion::Callout(_) => 1400.0,
        }
    }

    /// Takes the place of the last of its kind, unless it is an attack.
    pub(super) fn start(self, motions: &mut Motions) {
        if !matches!(self, Motion::Strike { .. }) {
            motions.cancel(|other| std::mem::discriminant(other) == std::mem::discriminant(&self));
        }
        motions.start(self.length_ms(), self);
    }

    /// From 1 at its start to 0 when it is over, or where motion is unwanted.
    pub(super) fn left(&self, motions: &Motions, env: &Env) -> f32 {
        motions.progress(self).filter(|_| !env.reduced_motion).map_or(0.0, |progress| 1.0 - progress)
    }
}
