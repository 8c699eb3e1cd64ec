//! Moving one's progress into the app on an iPhone's home screen, which starts with storage of its own.

use fangcun_core::text;

use crate::action::Action;
use crate::node::Node;
use crate::shell::Shell;
use crate::ui::note;
use fangcun_scene::icons;

/// In the browser, once there is something to lose.
pub(crate) fn moving_out(has_progress: bool, shell: &Shell) -> Option<Node> {
    let device = &shell.device;
    let can_install =
        device.ios && !device.installed && !device.in_chat_app && device.public_address.is_some();
    (can_install && has_progress).then(|| {
        let why = shell.say(
            "The app starts empty there. Copy your progress first, and paste it in the app.",
            "主屏幕上的方寸会从零开始。请先复制进度，再到那边粘贴。",
        );
        let copy = shell.button(icons::COPY, text("Copy my progress", "复制我的进度"), Action::CopyBackup);
        shell
            .panel(text("Adding to the Home Screen?", "要添加到主屏幕？"))
            .child(note(why))
            .child(copy.test("move-out"))
    })
}

/// In the app, until there is progress in it.
pub(crate) fn moving_in(has_progress: bool, shell: &Shell) -> Option<Node> {
    (shell.device.installed && shell.device.ios && !has_progress).then(|| {
        let how = shell.say(
            "Tap “Copy my progress” at the foot of Fangcun’s home in the browser, then paste it here.",
            "在浏览器里打开方寸，点首页底部的“复制我的进度”，再回到这里粘贴。",
        );
        let paste =
            shell.button(icons::IMPORT, text("Paste my progress", "粘贴我的进度"), Action::PasteBackup);
        shell
            .panel(text("Played in the browser?", "在浏览器里玩过？"))
            .child(note(how))
            .child(paste.test("move-in"))
    })
}
