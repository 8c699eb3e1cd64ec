//! Minifies each `.css` or `.js` file that it is given, in place, for the oldest browsers that the page runs in.

use std::error::Error;
use std::{env, fs};

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    for path in env::args().skip(1) {
        let source = fs::read_to_string(&path)?;
        let short = if path.ends_with(".css") { styles(&source) } else { script(&source) };
        fs::write(&path, short.map_err(|error| format!("{path}: {error}"))?)?;
    }
    Ok(())
}

fn styles(source: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(99, 0),
        firefox: version(113, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

/// As a classic script, whose top-level names stay: the loader finds the glue by one of them.
fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::script()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Err(error.to_string().into());
    }
    let minified = Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping);
    Ok(printer.build(&parsed.program).code)
}
