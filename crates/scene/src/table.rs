//! A record, its view and its effects, working together.

use fangcun_core::code::Packed;
use fangcun_core::{AnyRecord, Record, Rules, Solver, Status, Step};

use crate::hud::URGENT_MS;
use crate::{
    AnyTable, Command, Cue, Drawing, Driven, Env, Fx, HelpLine, Hud, Input, Layout, Play, Shown, Signals,
    Sprite, Stat, View, Yardstick,
};

pub struct Table<V: View> {
    record: Record<V::Rules>,
    view: V,
    env: Env,
    fx: Fx,
    aspect: f32,
    layout: Layout,
    /// Last step first.
    plan: Vec<Step<<V::Rules as Rules>::Action>>,
    watching: bool,
    celebrated: bool,
}

impl<V: View> Table<V> {
    pub fn new(record: Record<V::Rules>, env: Env) -> Table<V> {
        let mut view = V::new(&record, &env);
        let layout = view.layout(record.state(), 1.0);
        let celebrated = record.state().summary().status == Status::Won;
        let mut fx = Fx::default();
        fx.reduced_motion = env.reduced_motion;
        Table { record, view, env, fx, aspect: 1.0, layout, plan: Vec::new(), watching: false, celebrated }
    }

    pub fn rules(&self) -> &V::Rules {
        self.record.state()
    }

    fn with_play(&mut self, call: &mut dyn FnMut(&mut V, &mut Play<V::Rules>)) {
        let mut events = Vec::new();
        let watching = self.watching || !V::Rules::REAL_TIME && self.rules().rival_turn().is_some();
        let Table { record, view, env, fx, plan, .. } = self;
        call(view, &mut Play { env, fx, record, events: &mut events, plan, watching });
        self.react(events);
    }

    fn react(&mut self, events: Vec<<V::Rules as Rules>::Event>) {
        if !events.is_empty() {
            self.view.react(self.record.state(), events, &self.env, &mut self.fx);
        }
    }

    /// A log lumps together the waits around untimed actions. This plays the share of the plan's next wait that
    /// falls to the last `played` of them, so that a replay's clock moves along.
    fn catch_up_clock(&mut self, played: usize) {
        let to_come = untimed::<V::Rules>(&self.plan);
        if let Some(Step::Wait(ms)) = self.plan.iter_mut().rev().nth(to_come) {
            let share = u64::from(*ms) * played as u64 / (played + to_come + 1) as u64;
            let mut events = Vec::new();
            *ms -= self.record.wait(share as u32, &mut events);
            self.react(events);
        }
    }

    fn start_view_afresh(&mut self) {
        self.plan.clear();
        let earlier = std::mem::replace(&mut self.view, V::new(&self.record, &self.env));
        self.view.take_over(earlier, self.record.state(), &self.env);
        self.layout(self.aspect);
        self.celebrated = self.rules().summary().status == Status::Won;
    }
}

/// How many steps at the end are actions whose timing does not matter.
fn untimed<R: Rules>(steps: &[Step<R::Action>]) -> usize {
    steps.iter().rev().take_while(|step| matches!(step, Step::Act(action) if !R::is_timed(*action))).count()
}

fn actions<A: Copy>(steps: &[Step<A>]) -> impl Iterator<Item = A> {
    steps.iter().filter_map(|step| step.action())
}

impl<V: View> AnyTable for Table<V> {
    fn record(&self) -> &dyn AnyRecord {
        &self.record
    }

    fn mark_assisted(&mut self) {
        self.record.mark_assisted();
    }

    fn is_real_time(&self) -> bool {
        V::Rules::REAL_TIME
    }

    fn clock_runs(&self) -> bool {
        self.record.clock_runs()
    }

    fn env(&self) -> &Env {
        &self.env
    }

    fn set_env(&mut self, env: Env) {
        self.fx.reduced_motion = env.reduced_motion;
        self.env = env;
    }

    fn meet_rival(&mut self, rival: &dyn AnyRecord) {
        if let Some(rival) = rival.typed::<V::Rules>() {
            self.view.meet_rival(rival);
        }
    }

    fn input(&mut self, input: Input) {
        self.with_play(&mut |view, play| view.input(input, play));
    }

    fn run_clock(&mut self, ms: u32) {
        let last_seconds = |rules: &V::Rules| {
            let left = rules.summary().time_left_ms?;
            (1..=URGENT_MS).contains(&left).then(|| left.div_ceil(1000))
        };
        let before = last_seconds(self.rules());
        self.with_play(&mut |view, play| view.run_clock(ms, play));
        if last_seconds(self.rules()).is_some_and(|seconds| Some(seconds) != before) {
            self.fx.sound(Cue::Tick);
        }
    }

    fn advance(&mut self, ms: f32) {
        self.fx.advance(ms, self.layout.board);
        self.with_play(&mut |view, play| view.advance(ms, play));
        if !self.celebrated && !self.view.is_busy() && self.rules().summary().status == Status::Won {
            self.celebrated = true;
            self.fx.confetti();
        }
    }

    fn is_busy(&self) -> bool {
        self.view.is_busy()
    }

    fn is_moving(&self) -> bool {
        self.view.is_moving() || self.fx.is_moving()
    }

    fn wake_in_ms(&self) -> Option<f32> {
        self.view.wake_in_ms(&self.env)
    }

    fn undo(&mut self) -> bool {
        self.record.undo().then(|| self.start_view_afresh()).is_some()
    }

    fn redo(&mut self) -> bool {
        self.record.redo().then(|| self.start_view_afresh()).is_some()
    }
}

impl<V: View> Shown for Table<V> {
    fn layout(&mut self, aspect: f32) -> Layout {
        self.aspect = aspect;
        self.layout = self.view.layout(self.record.state(), aspect);
        self.layout
    }

    fn draw(&self, drawing: &mut Drawing) {
        drawing.group(|drawing| {
            self.view.draw(self.rules(), &self.env, drawing.translate(self.fx.shake_offset()))
        });
        self.fx.draw(self.layout.board, drawing);
    }

    fn sprite(&self, id: u32) -> Sprite {
        self.view.sprite(id, self.rules(), &self.env)
    }

    fn sprites_to_come(&self) -> Vec<u32> {
        self.view.sprites_to_come(self.rules())
    }

    fn hud(&self) -> Hud {
        let mut hud = self.view.hud(&self.record, &self.env);
        for tool in hud.tools.iter_mut().chain(&mut hud.more_tools) {
            match tool.command {
                Command::Undo => tool.enabled = self.record.can_undo(),
                Command::Redo => tool.enabled = self.record.can_redo(),
                _ => {}
            }
        }
        hud
    }

    fn help(&self) -> Vec<HelpLine> {
        self.view.help(self.rules(), &self.env)
    }

    fn summing_up(&self) -> Vec<Stat> {
        self.view.summing_up(&self.record, &self.env)
    }

    fn take_signals(&mut self) -> Signals {
        std::mem::take(&mut self.fx.signals)
    }

    fn yardstick(&self) -> Option<Yardstick> {
        V::yardstick(self.rules())
    }

    fn export(&self) -> Option<String> {
        V::export(self.rules())
    }
}

impl<V: View> Driven for Table<V> {
    fn adopt_plan(&mut self, longer: &dyn AnyRecord) -> bool {
        let Some(longer) = longer.typed::<V::Rules>().filter(|longer| longer.continues(&self.record)) else {
            return false;
        };
        self.plan = longer.actions().skip(self.record.action_count()).map(Step::Act).collect();
        self.plan.reverse();
        true
    }

    fn plan_with_bot(&mut self) {
        self.plan = self.rules().bot_line();
        self.plan.reverse();
    }

    fn plan_length(&self) -> usize {
        self.plan.len()
    }

    fn show_plan(&mut self) {
        let mut line: Vec<_> = actions(&self.plan).collect();
        line.reverse();
        if !line.is_empty() {
            self.record.mark_assisted();
            self.view.show_hint(self.record.state(), &line, &self.env, &mut self.fx);
        }
    }

    fn follow_plan(&mut self, most_ms: u32) -> u32 {
        let Some(mut step) = self.plan.pop() else { return 0 };
        let mut passed = 0;
        if let Step::Wait(ms) = step {
            passed = ms.min(most_ms);
            step = Step::Wait(passed);
            self.plan.extend((ms > passed).then_some(Step::Wait(ms - passed)));
        }
        let mut events = Vec::new();
        if self.record.play(step, &mut events).is_err() {
            self.plan.clear();
        }
        self.react(events);
        if !V::Rules::REAL_TIME {
            self.catch_up_clock(untimed::<V::Rules>(&[step]));
        }
        passed
    }

    fn seek(&mut self, whole: &dyn AnyRecord, steps: usize) {
        if let Some(whole) = whole.typed::<V::Rules>() {
            self.record = whole.rewound(steps);
            self.start_view_afresh();
            self.plan = whole.log().iter().skip(steps).rev().copied().collect();
            self.catch_up_clock(untimed::<V::Rules>(self.record.log()));
        }
    }

    fn set_watching(&mut self, watching: bool) {
        self.watching = watching;
    }

    fn show_moves(&mut self, played: &Packed, better: &Packed) {
        let [played, better] = [played, better].map(Packed::steps::<V::Rules>);
        self.view.show_timed_moves(self.record.state(), [&played, &better], &self.env);
    }

    fn rival_question(&self) -> Option<u32> {
        self.record.rival_question()
    }

    fn plan_rival(&mut self, turn: u32, line: &Packed) {
        self.record.plan_rival(turn, line.steps::<V::Rules>());
    }

    fn move_rival(&mut self) -> bool {
        let mut events = Vec::new();
        let moved = self.record.move_rival(&mut events);
        self.react(events);
        moved
    }
}
