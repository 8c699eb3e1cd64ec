//! Two birds on a red plum bough, before the full moon and above a sea of scalloped waves.

use super::brush::{Brush, cloud};

/// Where the blossoms gather.
const SPRAYS: [[i16; 4]; 22] = [
    [60, 560, 100, 0],
    [150, 440, 90, 0],
    [110, 330, 100, 0],
    [190, 230, 110, 0],
    [150, 110, 90, 0],
    [60, 210, 70, 0],
    [300, 150, 90, 0],
    [380, 70, 70, 0],
    [270, 610, 110, 0],
    [380, 450, 80, 0],
    [420, 320, 90, 0],
    [500, 220, 70, 0],
    [440, 660, 100, 0],
    [560, 730, 80, 0],
    [770, 520, 100, 0],
    [870, 430, 90, 0],
    [940, 330, 70, 0],
    [860, 620, 90, 0],
    [950, 670, 60, 0],
    [130, 720, 90, 0],
    [690, 590, 60, 0],
    [40, 60, 50, 0],
];

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(0, 0, 1000, 800, &[0x182450, 0x1c4c74, 0x2c8088]).wash();
    brush.halo(1000, 0, 460, 0x70_7048a8).scatter(120, 0, 820, 4, &[0x30_ffffff, 0x90_d8f0ff]);
    brush
        .halo(620, 350, 520, 0x30_ffe8b0)
        .radiate(550, 280, 380, &[0xfffbe8, 0xffeebc, 0xf4c878])
        .disc(620, 350, 260);
    brush
        .ink(0xdc_c08c48)
        .oval(720, 230, 56, 44)
        .disc(790, 330, 26)
        .disc(630, 160, 20)
        .oval(540, 330, 36, 44)
        .disc(690, 310, 12);
    brush.stamp(&[[870, 150, 96, 0], [600, 62, 56, 0], [760, 750, 84, 0], [290, 350, 50, 0]], &|brush, _| {
        cloud(brush, 0xe4ecf4, 0x7c9cc4)
    });
    for wave in 0..45 {
        let (row, x) = (wave / 9, wave % 9 * 130 - wave / 9 % 2 * 65);
        let y = 860 + row * 42 + (x - 500) * (x - 600) / -9000;
        for ring in 0..4 {
            brush.blend(
                0,
                0,
                1000,
                0,
                [&[0x3c2c7c, 0x14508c, 0x0c7c78], &[0x6c58b0, 0x2c84bc, 0x38b49c]][(ring + row) as usize % 2],
            );
            brush.disc(x, y, 72 - ring * 17).ink(0x50_ffe8b0).hoop(x, y, 72 - ring * 17, 72 - ring * 17, 2);
        }
    }
    brush
        .ink(0x2c1820)
        .shape("M0 810L110 700L250 640L400 580L600 570L760 530L600 548L390 548L230 596L80 650L0 700z");
    brush
        .trace("M70 680L100 540L160 440L120 330L190 230", 22)
        .trace("M300 590L380 460L410 330M740 536L870 434M330 590L440 660", 13);
    brush.trace("M190 230L150 110L40 60M190 230L300 154L384 70M120 330L60 210M410 330L504 216M440 660L566 732M870 434L944 326M720 544L860 620L954 672", 7);
    brush.ink(0x40_a87860).trace("M10 706L84 660L232 606L392 556L590 554M104 540L162 444", 3);
    brush.stamp(&SPRAYS, &|brush, index| {
        for flower in 0..4 {
            let (x, y, turn) = (brush.between(-56, 56), brush.between(-56, 56), brush.between(0, 72));
            brush.ink(0xe83850).disc(y, -x, 7);
            brush.at(x * (3 - flower) / 3, y * (3 - flower) / 3, 60 + flower * 16, turn, &|brush| {
                let inks = [
                    [0xa01030, 0xe82c48, 0xff7080],
                    [0xe03060, 0xff98b0, 0xffdce0],
                    [0xf06080, 0xffe8e8, 0xffffff],
                ];
                brush
                    .radiate(0, 0, 33, &inks[(index + flower as usize) % 4 % 3])
                    .rosette(5, &|brush| _ = brush.disc(0, -18, 15));
                brush.ink(0xffe078).rosette(7, &|brush| _ = brush.line(0, 0, 12, 0, 1).disc(13, 0, 2));
            });
        }
    });
    brush.stamp(&[[530, 496, 100, 0], [676, 486, 88, 0]], &|brush, index| {
        let [back, breast] = [[0x2454a8, 0xf89040], [0x3c8c68, 0xf8d050]][index];
        brush
            .widen(100 - 200 * index as i32)
            .ink(0x2c1820)
            .trace("M-4 34l4 24M12 30l4 26", 3)
            .shape("M52-54l22 8l-22 6z");
        brush.ink(back).shape("M-30 10L-112 66l20 8L-16 30z");
        brush
            .blend(30, -30, -10, 40, &[breast, 0xfff8ec])
            .shape("M-46 18Q-20-20 2-40C4-82 56-82 56-44C66 10 20 58-46 18");
        brush.ink(back).shape("M-62 30Q-30-20 0-40C2-84 58-82 56-50Q30-56 20-30Q24 20-62 30");
        brush
            .ink(0x50_ffffff)
            .trace("M4-12Q-6 10-40 20M-6-16Q-14 2-34 10", 2)
            .ink(0xffffff)
            .disc(38, -52, 7)
            .ink(0x181020)
            .disc(39, -52, 5);
    });
    brush.scatter(36, 80, 980, 7, &[0x10_ffb0c4, 0x10_f04860]);
}
