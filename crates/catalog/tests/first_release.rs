//! Games that the first release played. Each must replay to the same end, and be written as the same code.

use fangcun_catalog::read_code;
use fangcun_core::Json;

#[test]
fn every_code_of_the_first_release_plays_as_it_did() {
    let cases: Vec<Json> =
        include_str!("release-1.jsonl").lines().map(|line| Json::parse(line).unwrap()).collect();
    assert_eq!(cases.len(), 118);
    for case in cases {
        let (_, record) = read_code(case.get("state").get("code").as_str().unwrap()).unwrap();
        let state = record.to_json();
        for (key, value) in case.get("state").fields() {
            assert_eq!(state.get(key), value, "{key} of {}", case.get("setup"));
        }
        assert_eq!(
            record.rewound(0).to_json().get("board"),
            case.get("first_board"),
            "{}",
            case.get("setup")
        );
    }
}
