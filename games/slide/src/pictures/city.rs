//! Fireworks over a harbour city at dusk.

use super::brush::{Brush, CLEAR, Ink, polar};

const NEONS: [Ink; 5] = [0xffd070, 0x58e0e8, 0xff6ca8, 0xa890ff, 0x88f0a0];
const SHORE: i32 = 760;

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(0, 0, 0, SHORE, &[0x0e1440, 0x2c2878, 0x9c3c8c, 0xff9458]).wash();
    brush.halo(0, 330, 620, 0x70_1490c8).halo(940, 700, 420, 0x40_ffc860).scatter(
        150,
        0,
        520,
        3,
        &[0x20_ffffff, 0x90_c8d8ff],
    );
    brush.halo(890, 110, 190, 0x80_fff0c0).ink(0xfff2c8).shape("M890 44a68 68 0 1062 92a56 56 0 01-62-92");
    brush.stamp(
        &[
            [170, 170, 150, 0],
            [660, 210, 124, 9],
            [440, 70, 66, 4],
            [900, 340, 70, 0],
            [60, 400, 52, 7],
            [500, 370, 46, 0],
        ],
        &|brush, index| {
            let neon = NEONS[[0, 2, 1, 4, 2, 0][index]];
            brush.halo(0, 0, 130, 0x90 << 24 | neon).rosette(20, &|brush| {
                let reach = brush.between(78, 100);
                brush.blend(10, 0, reach, 0, &[CLEAR | neon, neon]).line(10, 0, reach, 0, 2).line(
                    20,
                    3,
                    reach * 6 / 10,
                    9,
                    2,
                );
                brush.ink(0xfffae8).disc(reach + 6, 0, 2).disc(reach * 6 / 10, 9, 1);
            });
        },
    );
    skyline(brush, 440, &[0x50_5c3890, 0x50_c05888], 0);
    brush.at(350, SHORE, 100, 0, &|brush| {
        brush.ink(0x201848).shape("M-56 0L-16-170V-380L0-560L16-380V-170L56 0z");
        brush.ink(NEONS[1]).trace("M-52 0L-14-170V-370M52 0L14-170V-370M0-440V-560", 2);
        brush.stamp(&[[0, -200, 100, 0], [0, -370, 68, 0], [0, -450, 28, 0]], &|brush, _| {
            brush
                .halo(0, 0, 120, 0x70_ff6ca8)
                .radiate(-14, -16, 70, &[0xffd8e8, 0xf8489c, 0x701c78])
                .disc(0, 0, 52);
            brush.ink(0xfff0c0).trace("M-50-6Q0 10 50-6M-48 12Q0 28 48 12", 3);
        });
    });
    skyline(brush, 520, &[0x282060, 0x141038], 12);
    brush.at(830, 630, 100, 0, &|brush| {
        brush.ink(0xffe8c0).hoop(0, 0, 108, 108, 4).hoop(0, 0, 84, 84, 2).trace("M-48 130L0 0L48 130", 7);
        for car in 0..15 {
            let (x, y) = polar(108, car * 24);
            brush.ink(0x50_ffe8c0).line(0, 0, x, y, 2).ink(NEONS[car as usize % 5]).bar(
                x - 9,
                y - 4,
                18,
                20,
                7,
            );
        }
    });
    brush.blend(0, SHORE, 0, 1000, &[0x7c3880, 0x242468, 0x0c1438]).bar(0, SHORE, 1000, 240, 0);
    for light in 0..10 {
        let neon = NEONS[[1, 1, 3, 2, 2, 4, 3, 0, 0, 2][light as usize]];
        brush.blend(0, SHORE, 0, 1100, &[0x20 << 24 | neon, CLEAR | neon]).ripples(
            24,
            light * 100 + 20,
            light * 100 + 80,
            SHORE + 8,
            1000,
        );
    }
    brush.ink(0x100c2c).bar(0, SHORE - 8, 1000, 14, 0).scatter(60, SHORE - 6, SHORE, 4, &NEONS);
    brush.stamp(&[[230, 910, 110, 0], [850, 860, 56, 0]], &|brush, _| {
        brush
            .ink(0xf4ecf0)
            .bar(-90, -44, 170, 44, 8)
            .bar(-60, -72, 104, 32, 8)
            .ink(0xe84840)
            .bar(-24, -96, 24, 26, 3);
        brush.shape("M-126-8H136L104 30H-108z").ink(0xffb030);
        for window in 0..7 {
            brush.bar(window * 22 - 78, -34, 14, 16, 3).disc(window * 13 - 47, -57, 4);
        }
    });
    brush.at(620, 950, 90, 0, &|brush| {
        brush.halo(0, -70, 150, 0x80_ff5030).blend(0, -170, 0, 0, &[0xff7848, 0xc01c30]);
        brush.shape("M0-170Q76-130 70-24L0-16zM-12-124Q-70-90-66-24l54 6z").ink(0x180c20);
        brush
            .trace("M0-176V0M0-130l46-4M0-92l64-4M0-54l70-2M-12-88l-34-2M-12-54l-50-2", 3)
            .shape("M-104-24Q0 4 108-28L76 20H-72z");
    });
}

/// A row of towers, no higher than `top`. `lit` in 20 of their windows are lit.
fn skyline(brush: &mut Brush, top: i32, walls: &[Ink], lit: i32) {
    let (mut x, mut index) = (-10, 0);
    while x < 1000 {
        let (bays, y, neon) = (brush.between(3, 7), brush.between(top, top + 150), NEONS[index % 5]);
        let width = bays * 14 + 8;
        brush.blend(0, y, 0, SHORE, walls).bar(x, y, width, SHORE - y, 2).bar(
            x + 12,
            y - 16,
            width - 24,
            18,
            2,
        );
        brush.line(x + width / 2, y, x + width / 2, y - x * 7 % 60, 3);
        if lit > 0 {
            brush.ink(neon).bar(x, y, width, 4, 2);
        }
        for window in 0..bays * ((SHORE - y) / 18 - 1) {
            if brush.between(0, 20) <= lit {
                let ink = if lit == 0 {
                    0x70_ffd8b0
                } else if window % 4 == 0 {
                    neon
                } else {
                    0x30_ffdc98
                };
                brush.ink(ink).bar(x + 7 + window % bays * 14, y + 14 + window / bays * 18, 8, 10, 0);
            }
        }
        (x, index) = (x + width + 4, index + 1);
    }
}
