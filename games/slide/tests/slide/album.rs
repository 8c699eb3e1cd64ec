//! The paintings, as pixels.

use fangcun_core::{AnyRecord, OptionKind};
use fangcun_scene::{Drawing, Unlock, rect};
use fangcun_slide::GAME;

use crate::at_level;

/// A tile is compared as this many patches across and down, each the mean of a few pixels.
const PATCHES: usize = 4;
const PIXELS: usize = 8;
/// Two tiles are told apart if some patch differs by this much in a channel, of 255, and all by this on average.
const MARKED: u32 = 40;
const OVERALL: u32 = 10;

/// The mean red, green and blue of each patch of each tile.
fn looks(level: u32, side: usize) -> Vec<Vec<u32>> {
    let (square, mut drawing, across) =
        (rect(0.0, 0.0, 1.0, 1.0), Drawing::default(), side * PATCHES * PIXELS);
    (GAME.album.unwrap().paint)(level, square, &mut drawing);
    let pixmap = fangcun_raster::render(&drawing, square, across as u32, across as u32);
    assert!(pixmap.pixels().iter().all(|pixel| pixel.alpha() > 250), "painting {level} has a hole");
    let mut sums = vec![vec![0; PATCHES * PATCHES * 3]; side * side];
    for (at, pixel) in pixmap.data().chunks(4).enumerate() {
        let (x, y) = (at % across / PIXELS, at / across / PIXELS);
        let (tile, patch) = (y / PATCHES * side + x / PATCHES, y % PATCHES * PATCHES + x % PATCHES);
        (0..3).for_each(|channel| sums[tile][patch * 3 + channel] += u32::from(pixel[channel]));
    }
    sums.iter_mut().flatten().for_each(|sum| *sum /= (PIXELS * PIXELS) as u32);
    sums
}

fn are_alike(one: &[u32], other: &[u32]) -> bool {
    let differences = || one.iter().zip(other).map(|(one, other)| one.abs_diff(*other));
    differences().max() < Some(MARKED) || differences().sum::<u32>() < OVERALL * one.len() as u32
}

#[test]
fn on_every_painting_each_tile_can_be_told_from_every_other() {
    let mut twins = Vec::new();
    for painting in GAME.album.unwrap().paintings {
        let looks =
            looks(painting.level, at_level("album", painting.level, 0).state().board().width().into());
        for (tile, look) in looks[..looks.len() - 1].iter().enumerate() {
            let alike = (0..tile).filter(|&other| are_alike(look, &looks[other]));
            twins.extend(alike.map(|other| format!("{}: {} and {}", painting.name.en, other + 1, tile + 1)));
        }
    }
    assert!(twins.is_empty(), "{twins:?}");
}

#[test]
fn no_two_paintings_are_alike() {
    let wholes: Vec<_> =
        GAME.album.unwrap().paintings.iter().map(|it| looks(it.level, 1).remove(0)).collect();
    for (at, whole) in wholes.iter().enumerate() {
        assert_eq!(
            wholes[..at].iter().position(|other| are_alike(whole, other)),
            None,
            "painting {}",
            at + 1
        );
    }
}

#[test]
fn the_album_rises_from_3x3_to_5x5_and_has_a_painting_for_each_chapter_and_month() {
    let album = GAME.album.unwrap();
    let deals = album.unlocked_by(Unlock::InOrder).map(|painting| at_level(album.mode, painting.level, 0));
    let sides: Vec<_> = deals.map(|deal| deal.state().board().width()).collect();
    assert!(sides.is_sorted() && (sides.len(), sides[0], sides[23]) == (24, 3, 5));
    for unlock in (1..=10).map(Unlock::Chapter).chain((1..=12).map(Unlock::Month)) {
        let [painting] = album.unlocked_by(unlock).collect::<Vec<_>>()[..] else { panic!("{unlock:?}") };
        let deal = at_level(album.mode, painting.level, 0);
        assert_eq!(
            (album.painting_of(deal.setup()), deal.summary().level),
            (Some(painting), Some(painting.level))
        );
    }
    let levels = at_level(album.mode, 1, 0).setup().mode().options[0].kind;
    assert_eq!(levels, OptionKind::Ladder { levels: album.paintings.len() as u32, hard: &[] });
    assert_eq!(album.painting_of(at_level("puzzle", 1, 0).setup()), None);
}
