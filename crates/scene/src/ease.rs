//! Easing curves. Each takes a progress from 0 to 1, clamps it, and ends at exactly 1 (`pulse` at 0).

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `now` is through a span that begins at `start`.
pub fn progress(now: f32, start: f32, duration: f32) -> f32 {
    if duration > 0.0 { unit((now - start) / duration) } else { f32::from(now >= start) }
}

fn unit(t: f32) -> f32 {
    t.clamp(0.0, 1.0)
}

/// Accelerates, like a fall.
pub fn fall(t: f32) -> f32 {
    unit(t) * unit(t)
}

/// Starts fast and slows to a stop.
pub fn out(t: f32) -> f32 {
    let left = 1.0 - unit(t);
    1.0 - left * left * left
}

pub fn smooth(t: f32) -> f32 {
    fall(t) * (3.0 - 2.0 * unit(t))
}

/// Goes a tenth too far and comes back.
pub fn overshoot(t: f32) -> f32 {
    let past = unit(t) - 1.0;
    1.0 + past * past * (2.7 * past + 1.7)
}

/// Rises to 1 halfway and returns to 0.
pub fn pulse(t: f32) -> f32 {
    4.0 * unit(t) * (1.0 - unit(t))
}
