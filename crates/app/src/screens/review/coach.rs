//! What Fang says of a move.

use fangcun_core::{Lang, Text, text};

use super::grades::{MARKS, Verdict, amount, rank};
use crate::node::{Node, div, element, span};
use crate::ui::{Pose, fang};

pub(super) struct Remark {
    /// Its class, and its words.
    heading: Option<(&'static str, &'static str)>,
    asides: Vec<String>,
    line: String,
    pose: Pose,
}

impl Remark {
    pub(super) fn plain(line: Text, lang: Lang) -> Remark {
        Remark { heading: None, asides: Vec::new(), line: line.get(lang).to_owned(), pose: Pose::Coach }
    }

    pub(super) fn of(verdict: &Verdict, lang: Lang) -> Remark {
        let (class, _, name) = MARKS[rank(verdict)];
        let luck = verdict.luck.filter(|&luck| luck != 0).map(|luck| amount(luck.into(), verdict.worth, "+"));
        let asides = [
            verdict.exact.then(|| text("Exact", "已算尽").get(lang).to_owned()),
            luck.map(|luck| text("Luck {0}", "运气 {0}").fill(lang, &[&luck])),
            (verdict.finesse_faults.filter(|&keys| keys > 0))
                .map(|keys| text("Extra keys {0}", "多余按键 {0}").fill(lang, &[&keys])),
        ];
        Remark {
            heading: Some((class, name.get(lang))),
            asides: asides.into_iter().flatten().collect(),
            line: verdict.why.get(lang).to_owned(),
            pose: if verdict.fine { Pose::Cheer } else { Pose::Coach },
        }
    }

    /// Of a try. The reason for a miss would give the answer away.
    pub(super) fn of_try(verdict: &Verdict, is_found: bool, lang: Lang) -> Remark {
        let remark = Remark::of(verdict, lang);
        if is_found {
            let heading = Some(("fine", text("You found it!", "找到了！").get(lang)));
            return Remark { heading, pose: Pose::Cheer, ..remark };
        }
        let line = text("There is a better move here. Have another look!", "还有更好的走法，再找找看！");
        Remark { heading: remark.heading, ..Remark::plain(line, lang) }
    }

    /// For a screen reader.
    pub(super) fn spoken(&self) -> String {
        format!("{} {} {}", self.heading.map_or("", |(_, words)| words), self.asides.join(" "), self.line)
    }

    pub(super) fn view(&self) -> Node {
        let heading = self.heading.map(|(class, words)| {
            let asides = self.asides.iter().map(|aside| span("aside", aside));
            element("span", "grading").child(span("badge", words).class(class).test("grade")).each(asides)
        });
        let bubble =
            element("p", "speech from-left").test("remark").maybe(heading).child(span("", &self.line));
        div("coaching").child(fang(self.pose)).child(bubble)
    }
}
