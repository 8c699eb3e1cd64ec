//! Hot-air balloons over flower fields on a bright morning.

use super::brush::{Brush, Ink, bird, cloud};

const ENVELOPE: &str = "M-22 112C-44 76-100 44-100-20A100 96 0 01100-20C100 44 44 76 22 112z";
const SILKS: [[Ink; 3]; 6] = [
    [0xe8403c, 0xfff4dc, 0xffb830],
    [0x1c94a8, 0xffd048, 0xfff4dc],
    [0x7c50c0, 0xff90b8, 0xffe8f0],
    [0xff8830, 0xffe070, 0xe8403c],
    [0x2c60c0, 0xffffff, 0xe8403c],
    [0x30a868, 0xf0f8c0, 0xff8830],
];
/// Each field's outline and its two crops.
const FIELDS: [(&str, Ink, Ink); 5] = [
    ("M0 730Q200 650 520 740V1000H0z", 0x94cc60, 0x60ac58),
    ("M330 790Q660 660 1000 710V1000H330z", 0xffd848, 0xeca430),
    ("M0 800Q260 760 620 870V1000H0z", 0xb48ce4, 0x7858bc),
    ("M420 920Q720 790 1000 830V1000H420z", 0xff7c88, 0xd83858),
    ("M0 930Q330 860 760 1000H0z", 0x58b868, 0x288858),
];

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(760, 0, 400, 740, &[0x2878d0, 0x68bcec, 0xc8ecf0, 0xffdcb0]).wash();
    brush.at(110, 560, 100, 0, &|brush| {
        brush
            .radiate(0, 0, 1050, &[0x80_fff8d8, 0xf0_fff8d8])
            .rosette(18, &|brush| _ = brush.shape("M0 0L1200-90V90z"));
        brush.halo(0, 0, 340, 0xfff0a8).ink(0xfffbe0).disc(0, 0, 62);
    });
    for (band, ink) in (0..).zip([0xff5858, 0xffa040, 0xffe858, 0x68d878, 0x58a8f8, 0x9870e8]) {
        brush.ink(0x78 << 24 | ink).hoop(900, 760, 440 - band * 15, 440 - band * 15, 15);
    }
    brush.stamp(
        &[
            [120, 80, 96, 0],
            [620, 70, 70, 0],
            [900, 380, 104, 0],
            [60, 340, 60, 0],
            [520, 570, 84, 0],
            [960, 60, 44, 0],
        ],
        &|brush, _| cloud(brush, 0xffffff, 0xc4dcf4),
    );
    brush
        .blend(0, 570, 0, 760, &[0x6880c8, 0xb8c8e0])
        .shape("M0 700L90 640L170 680L290 610L420 690L600 640L690 670L830 560L920 630L1000 590V800H0z");
    brush
        .ink(0xf8faff)
        .shape("M830 560L876 596L848 592L832 612L812 592L780 600zM290 610L328 634L300 632L286 644L256 630z");
    for (index, &(outline, light, dark)) in (0..).zip(&FIELDS) {
        brush.at(0, 0, 100, 0, &|brush| {
            brush.clip(outline).ink(light).wash().ink(dark);
            for furrow in -14..24 {
                brush.line(
                    index * 150 + furrow * 26,
                    660,
                    index % 2 * 700 + furrow * 84 - 200,
                    1000,
                    7 + index * 3,
                );
            }
            brush
                .scatter(40 * index, 700, 1000, 2 + index, &[0x20_ffffff, 0x20_ffe890])
                .ink(0x80_fff8d0)
                .trace(outline, 8);
        });
    }
    brush.stamp(
        &[
            [70, 790, 80, 0],
            [130, 786, 56, 0],
            [560, 740, 50, 0],
            [930, 830, 90, 0],
            [870, 822, 60, 0],
            [470, 930, 100, 0],
        ],
        &|brush, _| {
            brush
                .ink(0x583828)
                .line(0, 4, 0, -30, 7)
                .blend(-26, -90, 26, -20, &[0x68bc58, 0x14644c])
                .oval(0, -58, 27, 44);
        },
    );
    brush.at(720, 850, 100, 0, &|brush| {
        brush.blend(-34, 0, 34, 0, &[0xfffaec, 0xd8c0a8]).shape("M-36 10L-22-96H22L36 10z");
        brush.ink(0xb83c30).shape("M-28-94Q0-140 28-94z").bar(-9, -22, 18, 32, 6);
        brush.at(0, -92, 100, 24, &|brush| {
            brush.rosette(4, &|brush| {
                _ = brush
                    .ink(0xfff4dc)
                    .bar(20, 0, 66, 20, 0)
                    .ink(0x583828)
                    .trace("M0 0H86V20H20V0M42 0v20M64 0v20", 3)
            });
        });
    });
    brush.ink(0x284068).stamp(
        &[[560, 190, 80, -10], [610, 250, 60, 8], [70, 200, 70, 0], [940, 500, 60, 0], [440, 40, 56, 0]],
        &bird,
    );
    brush.stamp(
        &[
            [340, 270, 170, -4],
            [780, 180, 112, 5],
            [660, 430, 72, -3],
            [170, 450, 46, 4],
            [850, 500, 40, 0],
            [250, 620, 30, 0],
        ],
        &|brush, index| {
            let silk = SILKS[index];
            brush
                .ink(0x583828)
                .trace("M-22 112L-13 146M22 112L13 146", 2)
                .ink(0xa86c38)
                .bar(-16, 144, 32, 24, 5)
                .ink(0xffc040)
                .oval(0, 124, 5, 10);
            for (gore, width) in [100, 82, 54, 19].into_iter().enumerate() {
                brush.at(0, 0, 100, 0, &|brush| _ = brush.widen(width).ink(silk[gore % 2]).shape(ENVELOPE));
            }
            brush.clip(ENVELOPE).ink(silk[2]).trace("M-100 14Q0 54 100 14M-40 100Q0 112 40 100", 15);
            brush.radiate(-36, -50, 180, &[0xa0_ffffff, 0xff_ffffff, 0x90_281850]).shape(ENVELOPE);
        },
    );
}
