//! libFuzzer's way in. `FANGCUN_TARGET` names the target, whose samples go into the folder `FANGCUN_CORPUS`.
#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use fangcun_fuzz::Target;

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    env::var("FANGCUN_TARGET")
        .ok()
        .and_then(|name| fangcun_fuzz::find(&name))
        .expect("FANGCUN_TARGET names a target")
});

fn write_samples() {
    let Some(corpus) = env::var_os("FANGCUN_CORPUS").map(PathBuf::from) else { return };
    for (number, sample) in (TARGET.samples)().iter().enumerate() {
        fs::write(corpus.join(format!("sample-{number}")), sample).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_samples(), |bytes: &[u8]| (TARGET.run)(bytes));
