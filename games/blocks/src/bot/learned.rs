//! The strongest style's weights, in thousandths of a row sent. Written by `examples/train.rs`.

use super::features::WEIGHTS;

#[rustfmt::skip]
pub(super) const LEARNED: [i16; WEIGHTS] = [
    555, // BACK_TO_BACK
    -358, -440, 92, 703, // COMBO
    95, 213, 55, 101, 441, 224, 72, // SPARE
    390, -21, -256, -289, // HEIGHT
    315, 893, 2141, 1236, 1115, 2096, 3800, // SLOT
    -936, 616, 1216, 1000, 1500, 1558, 3500, // SECOND_SLOT
    1025, // SLOT_WITH_SPARE_T
    24, // SLOT_LACKS
    77, // COLUMN_HEIGHTS
    499, // ANY_HOLE
    69, // HOLE
    408, // OPEN_HOLE
    -661, // ROOF
    -319, // ROW_WITH_HOLE
    -36, // COVER
    -31, // NEXT_COVER
    -210, // ROW_TRANSITION
    -37, -10, // NEARLY_FULL_ROW
    -546, -66, 100, 254, 255, // WELL_PLACE
    -234, -210, -152, -11, 975, 1164, 1474, // READY_ROWS
    655, // FOUR_READY_WITH_SPARE_I
    324, -401, -236, -181, 435, -341, -114, -22, 414, -283, 1, 6, 444, -105,
    8, 36, // WELL_MOUTH
    181, // STEP
    -14, // STEP_SQUARED
    -211, -140, -111, 115, 50, 185, 110, // EDGE
    56, 29, -22, -33, 6, 101, -64, 1, 101, 124, -70, 7, 71, 181,
    56, -71, -66, 102, 114, 117, -297, -120, -100, 25, 47, -90, -96, -101, // RELIEF
    40, // PARITY
];
