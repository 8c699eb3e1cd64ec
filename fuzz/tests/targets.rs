//! The targets without the fuzzer. Each asserts its own promises.

use std::fs;
use std::path::Path;

use fangcun_core::Rng;
use fangcun_fuzz::TARGETS;

const DAMAGED_COPIES: usize = 100;

#[test]
fn samples_and_seeded_damage_to_them_break_no_promise() {
    for target in &TARGETS {
        let (samples, mut rng) = ((target.samples)(), Rng::new(1, 0));
        assert!(!samples.is_empty(), "{}", target.name);
        samples.iter().for_each(|sample| (target.run)(sample));
        for sample in samples.iter().cycle().take(DAMAGED_COPIES) {
            let mut damaged = sample.clone();
            let [to, from] = [(); 2].map(|()| rng.below(sample.len() as u32) as usize);
            match rng.below(3) {
                0 => damaged.truncate(to),
                1 => damaged.insert(to, sample[from]),
                _ => damaged[to] = sample[from],
            }
            (target.run)(&damaged);
        }
    }
}

#[test]
fn what_the_fuzzer_has_found_stays_fixed() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("findings")).unwrap() {
        let path = file.unwrap().path();
        println!("{}", path.display());
        let target = path.file_prefix().and_then(|name| fangcun_fuzz::find(name.to_str()?));
        (target.expect("a finding is named TARGET.WHAT").run)(&fs::read(&path).unwrap());
    }
}
