//! What an exported file holds beside the games: the game to open on, and a gift's photo and message.

use crate::{InputError, Json, Text, text};

const VERSION: u32 = 1;
const OPENING_TAG: &str = r#"<script type="application/json" id="preset">"#;
const MESSAGE_TOO_LONG: Text = text("the message is over {0} characters", "留言超过了 {0} 个字");
const NO_SLOT: Text = text("the page has no place for a preset", "页面不完整，无法生成文件");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preset {
    /// The id of the game that the file opens on.
    pub game: Option<String>,
    /// The code of the very deal to open on, such as a level from a file or a challenge.
    pub code: Option<String>,
    /// A square JPEG, as a `data:` URL.
    pub picture: Option<String>,
    /// Shown whenever a game is won.
    pub message: Option<String>,
}

impl Preset {
    pub const LONGEST_MESSAGE: usize = 2000;

    /// The preset in a page's source; the empty one if it has none.
    pub fn read(page: &str) -> Preset {
        let json = split(page).and_then(|(_, inside, _)| Json::parse(inside)).unwrap_or_default();
        let field = |key| json.get(key).as_str().map(str::to_owned);
        Preset {
            game: field("game"),
            code: field("code"),
            picture: field("picture"),
            message: field("message"),
        }
    }

    /// A page's source with this preset in the place of the one it had.
    pub fn write(&self, page: &str) -> Result<String, InputError> {
        if self.message.as_ref().is_some_and(|message| message.chars().count() > Self::LONGEST_MESSAGE) {
            return Err(InputError::new(MESSAGE_TOO_LONG, &[&Self::LONGEST_MESSAGE]));
        }
        let (before, _, after) = split(page).ok_or(NO_SLOT)?;
        let json = Json::object()
            .with("version", VERSION)
            .with("game", self.game.as_deref())
            .with("code", self.code.as_deref())
            .with("message", self.message.as_deref())
            .with("picture", self.picture.as_deref());
        Ok(format!("{before}{OPENING_TAG}{json}</script>{after}"))
    }
}

fn split(page: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = page.split_once(OPENING_TAG)?;
    let (inside, after) = rest.split_once("</script>")?;
    Some((before, inside, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_preset_is_read() {
        let frozen = r#"{"version":1,"game":"slide","code":null,"message":"\u003c3","picture":"data:,"}"#;
        let preset = Preset::read(&format!("{OPENING_TAG}{frozen}</script>"));
        let fields = [preset.game, preset.code, preset.message, preset.picture];
        assert_eq!(fields.map(Option::unwrap_or_default), ["slide", "", "<3", "data:,"]);
    }

    #[test]
    fn a_message_stays_text_and_can_be_replaced() {
        let page = format!("<p>{OPENING_TAG}</script><p>");
        let gift = Preset { message: Some("</script><!-- 生日快乐".into()), ..Preset::default() };
        let written = gift.write(&page).unwrap();
        assert_eq!(written.matches('<').count(), page.matches('<').count());
        assert_eq!(Preset::read(&written), gift);
        assert_eq!(Preset::read(&Preset::default().write(&written).unwrap()), Preset::default());
    }
}
