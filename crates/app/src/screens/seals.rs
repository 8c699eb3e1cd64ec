//! The seal book: every seal, how to earn it, and the game that did.

use fangcun_catalog::GAMES;
use fangcun_core::{Text, text};
use fangcun_play::{Author, Wake};
use fangcun_scene::{Game, icons};

use super::screen::Screen;
use crate::action::{Action, Outcome};
use crate::node::{Node, div, span};
use crate::parts::collection::{SEALS, collection_page};
use crate::route::Place;
use crate::seals::{Carving, Examiner, award_all_days, code_at};
use crate::shell::Shell;
use crate::store::Seals;
use crate::ui::{caption, icon_button, panel, plaque, scroll};

pub(super) struct SealBook {
    chapters: Vec<(Text, Vec<Imprint>)>,
    examiner: Examiner,
}

struct Imprint {
    carving: Carving,
    earned_at: Option<i64>,
    code: Option<String>,
}

impl SealBook {
    pub(super) fn open(shell: &Shell) -> SealBook {
        award_all_days(shell);
        SealBook { chapters: chapters(shell), examiner: Examiner::starting_in(0.0, shell) }
    }
}

fn chapters(shell: &Shell) -> Vec<(Text, Vec<Imprint>)> {
    let seals = Seals::read(&shell.store);
    let chapter = |game: Option<&'static Game>| {
        let imprint = |carving: Carving| {
            let (earned_at, code) =
                (seals.earned_at(&carving.key), seals.code(&carving.key).map(str::to_owned));
            Imprint { carving, earned_at, code: code.or_else(|| code_at(game?, earned_at?, &shell.store)) }
        };
        let title = game.map_or(text("Every day", "日积月累"), |game| game.spec().name);
        (title, Carving::of(game).into_iter().map(imprint).collect())
    };
    GAMES.iter().copied().filter(|game| !game.seals.is_empty()).map(Some).chain([None]).map(chapter).collect()
}

fn row(Imprint { carving, earned_at, code }: &Imprint, shell: &Shell) -> Node {
    let name = shell.word(carving.name);
    let watch = code.clone().map(|code| {
        let label = text("Watch: {0}", "看回放：{0}").fill(shell.lang(), &[&name]);
        icon_button(icons::PLAY, &label, Action::Go(Place::Replay { code, at: 0, by: Author::Myself }))
    });
    let standing = earned_at.map_or(span("unseen", shell.say("not yet earned", "尚未获得")), |at| {
        span("line earned", &text("Earned {0}", "{0} 获得").fill(shell.lang(), &[&shell.day_of(at)]))
    });
    div("row imprint")
        .test(&format!("seal-{}", carving.key.replace(' ', "-")))
        .child(carving.picture().class_if("uncut", earned_at.is_none()))
        .child(caption(name, shell.word(carving.how)).child(standing))
        .maybe(watch)
}

impl Screen for SealBook {
    fn view(&self, shell: &Shell) -> Node {
        let all = || self.chapters.iter().flat_map(|(_, imprints)| imprints);
        let earned = all().filter(|imprint| imprint.earned_at.is_some()).count();
        let tally =
            text("{0} of {1} earned · only games without help count", "已得 {0}/{1} 枚 · 不用辅助才算数")
                .fill(shell.lang(), &[&earned, &all().count()]);
        let chapter = |(title, imprints): &(Text, Vec<Imprint>)| {
            panel(shell.word(*title))
                .child(div("imprints").each(imprints.iter().map(|imprint| row(imprint, shell))))
        };
        let case =
            all().filter(|imprint| imprint.earned_at.is_some()).map(|imprint| imprint.carving.picture());
        let page = collection_page(SEALS, shell)
            .child(plaque(&tally).test("earned"))
            .maybe((earned > 0).then(|| scroll().class("seal-case").each(case)))
            .each(self.chapters.iter().map(chapter));
        shell.screen("seals", GAMES[0].own_scene(), page)
    }

    fn follow(&mut self, shell: &mut Shell) -> Outcome {
        if self.examiner.follow(shell) {
            self.chapters = chapters(shell);
        }
        Ok(None)
    }

    fn refresh(&mut self, shell: &mut Shell) -> Option<Action> {
        self.chapters = chapters(shell);
        None
    }

    fn wake(&self, shell: &Shell) -> Wake {
        self.examiner.wake(shell)
    }
}
