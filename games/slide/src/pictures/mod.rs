//! The built-in pictures. Each is painted on a square of 1,000 units, with detail in every part of it.

mod balloons;
mod blossom;
mod brush;
mod city;
mod koi;
mod lanterns;
mod mountains;

use fangcun_core::{Text, text};
use fangcun_scene::{Drawing, Rect, point};

use brush::Brush;

const PAINTERS: [fn(&mut Brush); 6] =
    [mountains::paint, koi::paint, lanterns::paint, blossom::paint, city::paint, balloons::paint];

pub(crate) const COUNT: u32 = PAINTERS.len() as u32;

pub(crate) const FREE: u32 = COUNT;
pub(crate) const IN_ORDER: u32 = COUNT;

pub(crate) fn chosen(choice: u32) -> u8 {
    choice as u8 - 1
}

/// The first leaves the choice to the deal's seed.
pub(crate) const CHOICES: [Text; PAINTERS.len() + 1] = [
    text("Surprise me", "随机"),
    text("Blue peaks", "青绿山水"),
    text("Koi pond", "鱼戏莲叶"),
    text("Lantern night", "上元灯火"),
    text("Plum and moon", "月下红梅"),
    text("Harbour lights", "江城夜色"),
    text("Balloons", "乘风远行"),
];

pub(crate) fn paint(picture: u8, to: Rect, drawing: &mut Drawing) {
    let picture = u32::from(picture);
    drawing.group(|drawing| {
        drawing.clip(to).translate(point(to.x, to.y)).scale(to.width / 1000.0);
        PAINTERS[(picture % COUNT) as usize](&mut Brush::new(drawing, picture));
    });
}
