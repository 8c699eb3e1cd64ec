//! Strings of lanterns over an old town on the night of the Lantern Festival.

use super::brush::{Brush, Ink, ROOF, pagoda};

/// Each lantern's heart, paper and edge.
const PAPERS: [[Ink; 3]; 5] = [
    [0xffd98a, 0xf4482c, 0xa01428],
    [0xfff6c0, 0xffb330, 0xd06414],
    [0xe8ffd8, 0x38c4a0, 0x10707c],
    [0xffe4d8, 0xff6c9c, 0xb02470],
    [0xf0e8ff, 0x7c94f8, 0x4440b0],
];

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(150, 0, 0, 900, &[0x121848, 0x38226c, 0x8c3474, 0xf0784c]).wash();
    brush.halo(1000, 380, 560, 0x70_1c84b8).scatter(130, 0, 700, 3, &[0x30_fff4d8, 0x90_ffffff]);
    brush.scatter(44, 100, 860, 30, &[0xdc_ffb060, 0xe0_ff70a0, 0xe4_80d0ff]);
    for _ in 0..26 {
        let (x, y, size) = (brush.between(0, 1000), brush.between(480, 780), brush.between(30, 90));
        brush.at(x, y, size, x % 20 - 10, &|brush| {
            brush.halo(0, 0, 54, 0x70_ffb050).blend(0, -24, 0, 20, &[0xf08438, 0xfff0b0]);
            brush.shape("M-11 20L-18-14Q0-32 18-14L11 20z");
        });
    }
    brush.ink(0x582858).shape("M0 830Q120 740 260 800T560 790T1000 760V1000H0z");
    brush.at(830, 900, 84, 0, &|brush| pagoda(brush, 0x1c1430, 0x8c2838, 0xffd070));
    let houses = [
        [70, 850, 90, 0],
        [400, 850, 76, 0],
        [610, 872, 70, 0],
        [230, 900, 124, 0],
        [520, 940, 104, 0],
        [20, 960, 84, 0],
        [960, 940, 96, 0],
        [740, 966, 72, 0],
    ];
    brush.stamp(&houses, &|brush, index| {
        brush
            .halo(0, 30, 130, 0x70_ff9040)
            .ink([0x6c2434, 0x48244c, 0x84402c][index % 3])
            .bar(-68, 0, 136, 170, 0);
        for window in 0..3 {
            brush.ink(PAPERS[(index + window) % 4][(index + window) % 3 / 2]).bar(
                window as i32 * 40 - 54,
                16,
                28,
                38,
                3,
            );
        }
        brush.ink(0x1c1430).shape(ROOF).trace("M-40 16v38M0 16v38M40 16v38M-66 34H66M-68 70H68", 2);
        brush.ink(0x40_ffb060).trace("M-104-20Q-60-12-38-52H38Q60-12 104-20", 2);
        brush.ink(0xff5030).oval(-84, 14, 9, 11).oval(84, 14, 9, 11);
    });
    brush.ink(0xd8a058).trace("M0 30Q480 150 1000 10M0 400Q520 440 1000 250", 3);
    let hung = [
        [70, 400, 62, 3],
        [450, 384, 58, -3],
        [930, 272, 66, 4],
        [60, 44, 64, 4],
        [500, 84, 84, -3],
        [710, 68, 56, 3],
        [890, 36, 70, -4],
        [250, 76, 100, 0],
        [690, 340, 128, -2],
        [250, 402, 88, 3],
    ];
    brush.stamp(&hung, &|brush, index| {
        lantern(brush, PAPERS[[2, 1, 3, 1, 3, 2, 1, 0, 0, 4][index]], index % 3 == 0)
    });
}

/// It hangs from the origin.
fn lantern(brush: &mut Brush, paper: [Ink; 3], is_tall: bool) {
    let across = if is_tall { 66 } else { 100 };
    brush.halo(0, 120, 220, 0x60 << 24 | paper[1]).ink(0xe8b860).line(0, 0, 0, 240, 3);
    brush.radiate(0, 126, 104, &paper).oval(0, 120, across, 84).ink(0x90 << 24 | paper[2]);
    for rib in 1..5 {
        brush.hoop(0, 120, across * (rib * 29 - rib * rib - 14) / 100, 84, 2);
    }
    brush.at(0, 120, 100, 45, &|brush| {
        brush.ink(0x20_fff0b8).rosette(if is_tall { 4 } else { 6 }, &|brush| {
            _ = brush.trace("M0-6C-20-22-8-36 0-40C8-36 20-22 0-6", 3)
        });
    });
    brush
        .blend(-36, 0, 36, 0, &[0xa86c20, 0xffe498, 0xa86c20])
        .bar(-34, 28, 68, 16, 5)
        .bar(-34, 196, 68, 14, 5)
        .disc(0, 232, 8);
    brush.ink(paper[1]);
    for thread in -3..4 {
        brush.line(thread, 242, thread * 4, 304 - thread * thread, 3);
    }
}
