//! Blue-green peaks over a river at sunrise, after the old mineral-colour landscapes.

use super::brush::{Brush, CLEAR, Ink, bird, cloud, pagoda};

const PEAK: &str =
    "M-190 330C-150 270-150 190-118 170S-92 190-80 130S-50 0-8 0S36 60 52 96S84 90 102 140S140 270 190 330z";
const FOLDS: &str = "M-8 0C-30 70 0 100-26 170S-40 260-70 320M52 96C30 150 60 190 40 270M-118 170C-104 220-128 250-120 300M102 140C90 200 116 230 108 290M-44 60Q-62 130-56 170";

pub(super) fn paint(brush: &mut Brush) {
    brush.blend(0, 0, 260, 640, &[0x3f8fa8, 0x9cc9bd, 0xfbe3b0, 0xf9b98a]).wash();
    brush.halo(730, 230, 520, 0x20_ffc27a);
    for ring in 1..6 {
        brush.ink(0xd0_fff3d0).hoop(
            730,
            230,
            84 + ring * ring * 9 + ring * 14,
            84 + ring * ring * 9 + ring * 14,
            2,
        );
    }
    brush.blend(0, 140, 0, 320, &[0xe23b2e, 0xf7873f]).disc(730, 230, 88);
    brush.stamp(
        &[[130, 96, 100, 0], [880, 96, 78, 0], [620, 292, 76, 0], [930, 330, 54, 0], [40, 250, 56, 0]],
        &|brush, _| {
            cloud(brush, 0xfffdf2, 0xf6cfa4);
        },
    );
    brush.ink(0x27465a).stamp(
        &[
            [410, 130, 110, -8],
            [480, 76, 84, 6],
            [540, 150, 70, -12],
            [340, 56, 62, 0],
            [590, 50, 52, 10],
            [650, 90, 40, 0],
        ],
        &bird,
    );

    range(
        brush,
        &[[90, 300, 90, 0], [450, 270, 96, 0], [590, 370, 70, 0], [850, 350, 84, 0]],
        &[0x6f9fb8, 0x40_a8c8c4, 0xff_fbe3c0],
    );
    range(
        brush,
        &[[260, 170, 150, 0], [990, 400, 96, 0], [700, 440, 80, 0]],
        &[0x174f96, 0x2b93a6, 0x8cc79c, 0xff_f6e2b4],
    );
    brush.blend(0, 330, 0, 720, &[0xff_ffffff, 0x10_ffffff, 0x30_ffffff, 0xff_ffffff]);
    brush.trace(
        "M296 330q-14 40-8 80q-16 10-18 90t-10 210M288 410q-4 10-4 100t2 200M286 420q12 20 14 110t10 170",
        6,
    );
    brush.at(286, 676, 44, 0, &|brush| cloud(brush, 0xffffff, 0x40_f6dcb4));
    brush
        .blend(0, 610, 0, 1000, &[0xff_fbe3b8, 0xf3dcae, 0x86c8b8, 0x3a9aa2, 0x1b6380])
        .bar(0, 610, 1000, 390, 0);
    range(brush, &[[50, 450, 104, 0], [480, 520, 70, 0]], &[0x14568c, 0x23988e, 0x9cc784, 0xff_e9cf96]);
    brush.at(846, 596, 46, 0, &|brush| pagoda(brush, 0x23324a, 0xd2452f, 0xffe2a0));
    brush.at(850, 580, 66, 0, &|brush| {
        range(brush.widen(190), &[[0, 0, 100, 0]], &[0x12607c, 0x2c9c7c, 0xb4c47a, 0xff_e0c080])
    });

    brush.ink(0x60_ffffff).ripples(60, 0, 1000, 760, 1000);
    brush.ink(0x30_ff9c58).ripples(26, 670, 790, 780, 990);
    brush.stamp(&[[570, 890, 100, 0], [380, 790, 48, 0], [890, 930, 62, 0]], &|brush, index| {
        brush.ink(0xb0_0c3448).oval(0, 22, 86, 9);
        brush
            .ink([0xe2502f, 0xfff4dc, 0xf6b23c][index])
            .shape("M-4-160Q64-120 66-24L-4-16zM-14-110Q-56-80-56-24l42 4z");
        brush
            .ink(0x3a2420)
            .trace("M-4-166V0M-4-120l42-2M-4-86l58-2M-4-52l66-2", 3)
            .shape("M-92-18Q0 4 96-22L66 18H-62z");
    });
    brush.blend(0, 800, 200, 1000, &[0x1c7468, 0x102f40]).shape("M0 800q60-14 100 40t90 60t110 100H0z");
    brush.ink(0x3a2420).trace("M70 900C130 820 50 780 120 690M96 820q50-6 100-44M92 750q-30-6-60-30", 15);
    brush.stamp(
        &[[130, 680, 100, -4], [214, 770, 84, 4], [30, 712, 76, 0], [180, 722, 56, 0]],
        &|brush, _| {
            brush
                .blend(0, -36, 0, 14, &[0x3fa56c, 0x0d4440])
                .shape("M-76 12q4-26 30-24q10-26 40-20q30-10 44 16q34 0 38 28q-76 10-152 0");
        },
    );
    brush.scatter(70, 0, 1000, 3, &[0x50_ffe9a8]);
}

fn range(brush: &mut Brush, peaks: &[[i16; 4]], inks: &[Ink]) {
    brush.stamp(peaks, &|brush, index| {
        brush.widen(if index % 2 == 0 { 100 } else { -110 }).blend(0, 0, 0, 330, inks).shape(PEAK);
        brush.blend(0, 0, 0, 300, &[0xb0_0a2450, CLEAR | 0x0a2450]);
        brush.shape(
            "M-8 0C-30 70 0 100-26 170S-40 260-70 330H-190C-150 270-150 190-118 170S-92 190-80 130S-50 0-8 0",
        );
        brush.blend(0, 0, 0, 310, &[0x30_ffe2a0, CLEAR | 0xffe2a0]).trace(FOLDS, 2).trace(PEAK, 2);
    });
}
