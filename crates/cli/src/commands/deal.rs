//! `fangcun deal`: opening positions, proven winnable where the mode promises that.

use std::hash::{BuildHasher, RandomState};

use clap::{Args, value_parser};
use fangcun_core::{AnyRecord, AnySearch, Engine, FairDeal, Progress, Setup};

use super::choice::Choice;
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::state;

#[derive(Args)]
pub(crate) struct Deal {
    #[command(flatten)]
    choice: Choice,

    /// The first seed to try [default: any]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u32>,

    /// How many deals
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,
}

impl Deal {
    pub(super) fn run(self, output: &Output) -> Result {
        let engine = self.choice.engine();
        let mut setup = self.choice.setup(self.seed.unwrap_or_else(any_seed))?;
        for dealt in 1..=self.count {
            let proof = if setup.mode().proven { Some(first_win(engine, &setup)?) } else { None };
            setup.seed = proof.as_ref().map_or(setup.seed, |proof| proof.setup().seed);
            let state = engine.start(setup.clone())?.to_json().with("proof", proof.map(|proof| proof.code()));
            output.result(&state, || state::in_full(&state))?;
            output.progress(dealt as usize, self.count as usize);
            setup.seed = setup.seed.wrapping_add(1);
        }
        Ok(())
    }
}

pub(super) fn any_seed() -> u32 {
    RandomState::new().hash_one(0) as u32
}

/// A won game on the first seed, from the setup's own, that the solver can win.
pub(super) fn first_win(engine: Engine, setup: &Setup) -> Result<Box<dyn AnyRecord>> {
    let mut dealer = FairDeal::new(engine, setup.clone());
    while dealer.step() != Progress::Done {}
    let no_win = || Failure::Failed(format!("the solver wins no deal from seed {} on", setup.seed));
    Ok(dealer.best().ok_or_else(no_win)?.record)
}
