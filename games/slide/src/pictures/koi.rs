//! Koi among lotus leaves, seen from above.

use super::brush::{Brush, Ink};

const BODY: &str = "M0-150C34-146 50-96 48-44C46 30 14 90 40 160C-10 110-44 40-48-44C-50-96-34-146 0-150";
const FINS: &str = "M40-76Q100-66 110-8Q64-10 42-44M-40-76Q-104-74-116-16Q-66-14-42-44M30 40Q62 50 64 84L24 66M-26 44Q-52 66-44 96L-14 68M34 146Q100 150 136 206Q84 204 62 186Q66 226 40 256Q18 200 34 146";
/// A fish's body, and its two kinds of marking.
const COATS: [[Ink; 3]; 5] = [
    [0xfff7ec, 0xe8382a, 0xf05a2a],
    [0xf9a11f, 0xffd35c, 0xf07818],
    [0xfff7ec, 0xf0642a, 0x20222e],
    [0xe8382a, 0xfff7ec, 0xc41f28],
    [0x2a2c3c, 0xf6b73c, 0xfff7ec],
];

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(0, 0, 1000, 1000, &[0x53c2ae, 0x178d98, 0x14598a, 0x1d2c66]).wash();
    brush.halo(950, 60, 520, 0x70_3fa0e8).halo(60, 960, 480, 0x70_1fa060);
    brush.scatter(150, 0, 1000, 26, &[0xe4_06283c, 0xec_d8fff0, 0xe8_0a3c50]);
    for ring in 1..12 {
        brush.ink(0xdc_d8fff4).hoop(500, 500, ring * 62, ring * 62, 1 + ring % 3);
    }
    brush.stamp(
        &[
            [370, 440, 136, 28],
            [660, 580, 124, 205],
            [640, 190, 78, 104],
            [330, 810, 76, -68],
            [900, 470, 50, -16],
        ],
        &fish,
    );
    brush.stamp(&[[520, 280, 100, 0], [540, 790, 80, 0], [80, 560, 60, 0]], &|brush, _| {
        brush
            .ink(0x70_ffffff)
            .hoop(0, 0, 18, 18, 3)
            .hoop(0, 0, 40, 40, 2)
            .ink(0xb0_ffffff)
            .hoop(0, 0, 68, 68, 2);
    });
    let leaves = [
        [90, 110, 150, 40],
        [300, 50, 80, 150],
        [50, 370, 74, 280],
        [930, 90, 104, 130],
        [890, 880, 160, 220],
        [670, 960, 76, 320],
        [80, 900, 116, 10],
        [970, 660, 58, 80],
        [120, 690, 46, 190],
        [860, 260, 42, 0],
        [440, 975, 48, 90],
    ];
    brush.stamp(&leaves, &|brush, index| {
        const LEAF: &str = "M0 0L98-16A100 100 0 1098 18z";
        brush.ink(0xb0_04202c).disc(6, 8, 100);
        brush.radiate(
            0,
            0,
            100,
            [
                &[0xc4e478, 0x58b058, 0x2c8850],
                &[0x9adca0, 0x3ca878, 0x1c7864],
                &[0xe8e680, 0x94bc48, 0x4c9440],
            ][index % 3],
        );
        brush.shape(LEAF).ink(0x60_dcf8b0).trace(LEAF, 2);
        brush.ink(0x98_f0ffd0).rosette(11, &|brush| _ = brush.trace("M-6 0Q-50 6-92 0M-56 3l-30 16", 1));
        brush.ink(0x50_ffffff).disc(-30, 40, 6).disc(-44, 30, 3);
    });
    brush.stamp(
        &[[190, 200, 104, 0], [820, 800, 116, 20], [150, 850, 58, 10], [880, 50, 50, 0]],
        &|brush, index| {
            let tip = [0xf0508c, 0xf478a8, 0xffd060, 0xb478e8][index];
            brush.halo(4, 8, 130, 0x60_04202c);
            brush.stamp(&[[0, 0, 100, 0], [0, 0, 78, 20], [0, 0, 52, 0]], &|brush, _| {
                brush.rosette(9, &|brush| {
                    const PETAL: &str = "M0 0C-36-30-30-76 0-104C30-76 36-30 0 0";
                    brush
                        .blend(0, -30, 0, -104, &[0xfffaf4, tip])
                        .shape(PETAL)
                        .ink(0x90_a02860)
                        .trace(PETAL, 1);
                });
            });
            brush.ink(0xffcc40).disc(0, 0, 19).ink(0xb87818).rosette(6, &|brush| _ = brush.disc(10, 0, 3));
        },
    );
    brush.scatter(46, 0, 1000, 7, &[0x20_b8e878, 0x30_ffc0d8]);
}

fn fish(brush: &mut Brush, index: usize) {
    let [skin, patch, spot] = COATS[index];
    brush.at(12, 14, 100, 0, &|brush| _ = brush.ink(0xb8_04182c).shape(BODY).shape(FINS));
    brush.ink(0x48 << 24 | skin).shape(FINS);
    brush
        .ink(0x70 << 24 | patch)
        .trace("M46-62L98-22M46-66L88-46M-46-62L-102-28M-46-66L-92-52M40 156L116 196M38 160L44 232", 2);
    brush.ink(skin).shape(BODY).trace("M-12-146q-10-14-24-10M12-146q10-14 24-10", 2).clip(BODY);
    brush.ink(patch).oval(2, -112, 22, 24).shape("M-60-70Q-10-86 14-56T60-30V4Q20 20 0-6T-60-10z");
    brush.ink(spot).oval(-14, 46, 28, 26).oval(6, 62, 20, 22).oval(24, 116, 16, 14).disc(30, -62, 9);
    for scale in 0..70 {
        brush.ink(0xd8_502818).hoop(scale % 7 * 16 - 52 + scale / 7 % 2 * 8, scale / 7 * 18 - 66, 9, 10, 1);
    }
    brush.ink(0xd4_402040).trace(BODY, 14).ink(0x70_ffffff).trace("M0-60Q-2 10 8 60", 4);
    brush.ink(0x181820).disc(-25, -118, 5).disc(25, -118, 5);
}
