//! Compiles the page's crate, and writes the JavaScript glue that goes with it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::{PACKAGE, Quality, TARGET, Toolchain, capture};

/// What Safari 16.4, Chrome 99 and Firefox 113 all run, with wasm-opt's flag for each.
const FEATURES: [(WasmFeatures, &str); 6] = [
    (WasmFeatures::BULK_MEMORY, "--enable-bulk-memory"),
    (WasmFeatures::MULTI_VALUE, "--enable-multivalue"),
    (WasmFeatures::MUTABLE_GLOBAL, "--enable-mutable-globals"),
    (WasmFeatures::REFERENCE_TYPES, "--enable-reference-types"),
    (WasmFeatures::SATURATING_FLOAT_TO_INT, "--enable-nontrapping-float-to-int"),
    (WasmFeatures::SIGN_EXTENSION, "--enable-sign-ext"),
];

/// The lowest addresses are the far end of the stack. A second round finds what the whole-program pass uncovers.
const PASSES: [&str; 4] = ["--low-memory-unused", "-Oz", "--gufa", "-Oz"];

pub(crate) struct Module {
    pub(crate) wasm: Vec<u8>,
    /// Defines the global `wasm_bindgen`, in a page or in a classic worker.
    pub(crate) glue: String,
}

pub(crate) fn build(
    root: &Path,
    target_dir: &Path,
    toolchain: &Toolchain,
    quality: Quality,
) -> Result<Module> {
    let compiled = compile(root, target_dir, toolchain, quality)?;
    let mut module = bind(&compiled)?;
    if quality == Quality::Full {
        match optimise(&module.wasm, &compiled.with_extension("bound.wasm"), toolchain) {
            Ok(smaller) => module.wasm = smaller,
            Err(error) => {
                (toolchain.say)(&format!("the page is larger without binaryen's wasm-opt: {error:#}"))
            }
        }
    }
    let allowed = FEATURES.iter().fold(WasmFeatures::MVP, |allowed, &(feature, _)| allowed | feature);
    Validator::new_with_features(allowed)
        .validate_all(&module.wasm)
        .context("the module needs more than the oldest supported browsers have")?;
    Ok(module)
}

fn compile(root: &Path, target_dir: &Path, toolchain: &Toolchain, quality: Quality) -> Result<PathBuf> {
    let profile = match quality {
        Quality::Quick => "page-quick",
        Quality::Full => "page",
    };
    let mut cargo = toolchain.cargo(root, target_dir);
    cargo.args([
        "build",
        "--locked",
        "--lib",
        "--package",
        PACKAGE,
        "--target",
        TARGET,
        "--profile",
        profile,
    ]);
    // Panic messages name source files, and a page that is passed around should not name its builder's home.
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    if let Some(home) = cargo_home {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", home.display()));
    }
    capture(&mut cargo)?;
    Ok(target_dir.join(TARGET).join(profile).join(PACKAGE.replace('-', "_")).with_extension("wasm"))
}

fn bind(compiled: &Path) -> Result<Module> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).no_modules(true)?.typescript(false).omit_default_module_path(true);
    let mut bound = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    let mut glue = bound.js().to_owned();
    // Each import's name ends in a hash, which does not compress, and stands in both the module and the glue.
    for (number, import) in bound.wasm_mut().imports.iter_mut().enumerate() {
        let key = format!(" {}: ", import.name);
        if glue.contains(&key) {
            import.name = format!("_{number}");
            glue = glue.replace(&key, &format!(" {}: ", import.name));
        }
    }
    Ok(Module { wasm: bound.wasm_mut().emit_wasm(), glue })
}

fn optimise(wasm: &[u8], scratch: &Path, toolchain: &Toolchain) -> Result<Vec<u8>> {
    fs::write(scratch, wasm)?;
    let mut optimiser = toolchain.wasm_opt()?;
    optimiser.args(FEATURES.map(|(_, flag)| flag)).args(PASSES).arg(scratch).arg("-o").arg(scratch);
    capture(&mut optimiser)?;
    Ok(fs::read(scratch)?)
}
