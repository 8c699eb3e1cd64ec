//! The music, written for this project.

use crate::tune::{Phrase, Tune};
use crate::voice::Voice::{Chime, Harp, Marimba, Zither};

/// A music-box waltz.
pub static CRYSTAL: Tune = Tune {
    pulses_a_minute: 204,
    leads: [Chime, Zither],
    accompanist: Harp,
    bass: "0-----",
    figure: "-35853",
    taps: "--2-2-",
    phrases: &[
        Phrase {
            melody: "3'- - 2'1'- | 6 - 1'- 3'- | 2'- - 1'6 - | 5 - - - - - |
                     3'- - 5'6'- | 3'- 2'- 1'- | 6 - 1'2'3'- | 2'- - - - -",
            roots: "1 6, 2 5, 1 6, 2 5,",
        },
        Phrase {
            melody: "6'- - 5'3'- | 5'- 3'- 2'- | 3'- - 2'1'6 | 1'- - - 5 6 |
                     1'- 2'- 3'- | 6'- 5'- 3'- | 2'- - 3'2'6 | 1'- - - - -",
            roots: "6, 5, 6, 1 6, 2 5, 1",
        },
        Phrase {
            melody: "6 - - - 3'- | 2'- - - 5 - | 6 - 1'- 6 5 | 3 - - - - - |
                     2 - 6 - 2'- | 1'- - 6 1'- | 2'- 3'- 6'- | 5'- - - - -",
            roots: "6, 5, 2 1 2 6, 2 5,",
        },
    ],
    form: "ABCab",
};

/// A skipping tune for mallets.
pub static ORCHARD: Tune = Tune {
    pulses_a_minute: 224,
    leads: [Marimba, Zither],
    accompanist: Marimba,
    bass: "0--03---",
    figure: "--5---85",
    taps: "--4--24-",
    phrases: &[
        Phrase {
            melody: "5 1'- 1'3'- 1'- | 6 1'- 6 3 - - - | 2 6 - 6 2'- 1'6 | 5 - 2'- 5 - - - |
                     5 1'- 1'3'- 5'- | 6'5'- 3'1'- 6 - | 2'3'- 2'6 - 5 6 | 1'- 5 - 1'- - -",
            roots: "1 6, 2 5, 1 6, 5, 1",
        },
        Phrase {
            melody: "3'- - 3'2'3'6'- | 5'- - 3'2'- - - | 1'- - 1'6 1'3'- | 2'- - 1'6 - - - |
                     6 1'2'- 6 1'2'- | 1'2'3'- 1'2'3'- | 6'- 5'- 3'- 1'- | 2'- - - - 2'1'6",
            roots: "6, 5, 6, 2 2 1 6, 5,",
        },
    ],
    form: "ABabA",
};

/// A slow zither air over running water.
pub static RIVER: Tune = Tune {
    pulses_a_minute: 144,
    leads: [Zither, Harp],
    accompanist: Harp,
    bass: "0-------",
    figure: "-3568653",
    taps: "------0-",
    phrases: &[
        Phrase {
            melody: "2'- - 3'2'- 6 - | 1'- 6 5 6 - - - | 3 - 5 - 1'- 2'3' | 2'- - - - - 5 6",
            roots: "5, 6, 1 2",
        },
        Phrase {
            melody: "1'- - 6 3'- 2'- | 6 - 1'6 5 - 3 - | 2 - 6 - 5 3 2 3 | 5 - - - - - 6 1'",
            roots: "6, 1 2 5,",
        },
        Phrase {
            melody: "5'- - - 3'5'6'- | 3'- - 2'1'- 3'- | 2'- - 6 2'3'5'- | 3'- 2'- - - 1'6",
            roots: "1 6, 2 5,",
        },
    ],
    form: "ABCaBcb",
};

/// A lullaby in the minor mode.
pub static NIGHT_SKY: Tune = Tune {
    pulses_a_minute: 172,
    leads: [Harp, Chime],
    accompanist: Marimba,
    bass: "0-----3-",
    figure: "-5-85-6-",
    taps: "---5---7",
    phrases: &[
        Phrase {
            melody: "6 - - 3'- - 2'- | 3'- - 5 - - 1'- | 6 - - 2'- - 1'6 | 5 - - - - - 3 5 |
                     6 - - 3'- - 5'- | 6'- - 5'- - 3'- | 2'- - 3'- - 5 - | 6 - - - - - - -",
            roots: "6, 1 2 5, 6, 1 5, 6,",
        },
        Phrase {
            melody: "1'2'3'- 5'- 3'- | 2'- - 5 - - - - | 6 1'2'- 6'- 5'- | 3'- - 1'- - - - |
                     5'- 3'- 1'- 5 - | 6 - 2'- 3'- 6'- | 5'- - 2'- - 1'2' | 3'- - - - - 1'-",
            roots: "1 5, 2 6, 1 2 5, 6,",
        },
    ],
    form: "ABab",
};

/// A quick festival dance.
pub static LANTERNS: Tune = Tune {
    pulses_a_minute: 264,
    leads: [Zither, Marimba],
    accompanist: Marimba,
    bass: "0--0--3-",
    figure: "-58-58-5",
    taps: "0-42-24-",
    phrases: &[
        Phrase {
            melody: "6 - 6 1'2'- 3'2' | 6 - 2'- 6 5 6 - | 5 - 5 6 1'- 3'1' | 2'- 5 - 2'- - - |
                     6 - 6 1'2'- 3'5' | 6'- 5'3'2'- 3'- | 5'3'2'1'2'- 5 - | 6 - 3 - 6 - - -",
            roots: "6, 2 1 5, 6, 2 5, 6,",
        },
        Phrase {
            melody: "3'- - 5'- - 3'- | 2'3'2'1'2'- - - | 2'- - 6'- - 5'- | 3'5'3'2'3'- - - |
                     1'1'- 3'5'- 3'- | 2'2'- 3'6'- 5'- | 3'2'1'6 1'2'3'6' | 5'- - - 2'- 1'-",
            roots: "1 5, 2 6, 1 2 6, 5,",
        },
        Phrase {
            melody: "2 - 2 - 6 - - 5 | 3 - 3 - 1'- - 6 | 5 - 5 - 2'- - 1' | 3'2'1'6 5 - 3 5",
            roots: "2 6, 5, 1",
        },
    ],
    form: "ABaCcbA",
};
