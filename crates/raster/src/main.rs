//! Paints recipes side by side into a PNG. See `crates/scene/art/README.md`.

use std::error::Error;

use fangcun_raster::{Pixmap, render};
use fangcun_scene::{Brush, Drawing, rect};

const USAGE: &str = "usage: OUT.png WIDTHxHEIGHT[@ZOOM] RECIPE… [FILE.art…] [--night]";
const SHEET_WIDTH: u32 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [out, size, rest @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let (size, zoom) = size.split_once('@').unwrap_or((size, "1"));
    let (width, height) = size.split_once('x').ok_or(USAGE)?;
    let (width, height, zoom): (f32, f32, f32) = (width.parse()?, height.parse()?, zoom.parse()?);

    let (mut book, mut recipes, mut night) = (String::new(), Vec::new(), false);
    for argument in rest {
        match argument.as_str() {
            "--night" => night = true,
            file if file.ends_with(".art") => book += &std::fs::read_to_string(file)?,
            recipe => recipes.push(recipe),
        }
    }

    let (across, down, count) = ((width * zoom) as u32, (height * zoom) as u32, recipes.len() as u32);
    let columns = (SHEET_WIDTH / across.max(1)).min(count).max(1);
    let mut sheet = Pixmap::new(across * columns, down * count.div_ceil(columns)).ok_or(USAGE)?;
    sheet.fill(tiny_skia::Color::from_rgba8(150, 190, 200, 255));
    for (index, recipe) in (0..).zip(recipes) {
        let mut drawing = Drawing::default();
        let brush = Brush::new(&mut drawing, 0).with(&book).night(night).set("W", width).set("H", height);
        if let Err(blot) = brush.try_paint(recipe) {
            eprintln!("{recipe}: cannot understand {}", blot.0);
        }
        let picture = render(&drawing, rect(0.0, 0.0, width, height), across, down);
        let (x, y) = (index % columns * across, index / columns * down);
        sheet.draw_pixmap(
            x as i32,
            y as i32,
            picture.as_ref(),
            &Default::default(),
            Default::default(),
            None,
        );
    }
    Ok(sheet.save_png(out)?)
}
