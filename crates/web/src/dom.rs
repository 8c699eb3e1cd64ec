//! Keeps the document equal to the shell's tree of nodes, touching only what changed.

use fangcun_app::{Action, App, Art, Node};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::js;

pub(crate) struct Dom {
    root: Mounted,
    /// What had the focus before each element that took it.
    openers: Vec<Element>,
    head: (String, bool),
    board: Option<Element>,
}

/// A node without its children, and the element made from it.
#[derive(Default)]
struct Mounted {
    node: Node,
    element: Option<Element>,
    children: Vec<Mounted>,
}

/// What can be done only once the elements are in the document.
#[derive(Default)]
struct Afterwards {
    art: Vec<(Element, Art)>,
    focus: Option<Element>,
    aimed: Vec<Element>,
    rebuilt: bool,
}

impl Dom {
    pub(crate) fn new() -> Option<Dom> {
        let element = js::document().get_element_by_id("app")?;
        element.set_text_content(None);
        let root = Mounted { element: Some(element), ..Mounted::default() };
        Some(Dom { root, openers: Vec::new(), head: Default::default(), board: None })
    }

    pub(crate) fn board(&self) -> Option<&Element> {
        self.board.as_ref()
    }

    /// Returns the pictures that have to be painted.
    pub(crate) fn show(&mut self, app: &App) -> Vec<(Element, Art)> {
        let mut afterwards = Afterwards::default();
        self.root.patch(Node { children: vec![app.view()], ..Node::default() }, &mut afterwards);
        afterwards.aimed.iter().for_each(scroll_to_aim);
        if afterwards.rebuilt {
            self.board = js::document().get_element_by_id("board");
            self.move_focus(afterwards.focus);
        }
        let head = (app.title(), app.is_dark());
        if self.head != head {
            show_head(app);
            self.head = head;
        }
        afterwards.art
    }

    /// Gives the focus to an element that asks for it, and back again when that element has gone.
    fn move_focus(&mut self, claimant: Option<Element>) {
        let document = js::document();
        let holder = document.active_element().filter(|holder| holder.tag_name() != "BODY");
        self.openers.retain(|opener| opener.is_connected());
        let next = match claimant {
            Some(claimant) => {
                self.openers.extend(holder);
                Some(claimant)
            }
            None if holder.is_some() => None,
            // In a game the keys belong to the board, not to the button that opened a dialog.
            None => self.board.clone().or_else(|| self.openers.pop()),
        };
        // An embedded game must not pull the focus, or the scroll, away from its host.
        if let Some(next) = next.filter(|_| !crate::browser::is_framed() || document.has_focus() == Ok(true))
        {
            let _ = next.unchecked_ref::<HtmlElement>().focus();
        }
    }

    /// The nearest element at or above `target` that has an action, and that action.
    pub(crate) fn action_at(&self, target: &Element) -> Option<(Element, Action)> {
        std::iter::successors(Some(target.clone()), |element| element.parent_element())
            .find_map(|element| self.root.action_of(&element).map(|action| (element, action)))
    }
}

/// `data-aim` begins with the point to put in the middle, in hundred-thousandths of the whole.
fn scroll_to_aim(scroller: &Element) {
    let aim = scroller.get_attribute("data-aim").and_then(|aim| aim.split(' ').next()?.parse::<u32>().ok());
    let at =
        |whole: i32, shown: i32| f64::from(aim.unwrap_or(0)) / 1e5 * f64::from(whole) - f64::from(shown / 2);
    let left = at(scroller.scroll_width(), scroller.client_width());
    js::call(
        scroller,
        "scrollTo",
        &[left.into(), at(scroller.scroll_height(), scroller.client_height()).into()],
    );
    // The shell must hear what is in view, even if nothing has moved.
    let _ = Event::new("aimed").map(|event| scroller.dispatch_event(&event));
}

fn show_head(app: &App) -> Option<()> {
    let document = js::document();
    document.set_title(&app.title());
    document.document_element()?.set_attribute("lang", app.lang().tag()).ok()?;
    let color = if app.is_dark() { "#0a0f3c" } else { "#1f8fcc" };
    document.query_selector("meta[name=theme-color]").ok()??.set_attribute("content", color).ok()
}

impl Mounted {
    fn action_of(&self, element: &Element) -> Option<Action> {
        let own = self.node.action.as_ref().filter(|_| self.element.as_ref() == Some(element));
        own.cloned().or_else(|| self.children.iter().find_map(|child| child.action_of(element)))
    }

    fn create(tag: &str) -> Mounted {
        let element = match tag {
            "" => None,
            "svg" | "path" => js::document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).ok(),
            _ => js::document().create_element(tag).ok(),
        };
        Mounted { element, ..Mounted::default() }
    }

    fn patch(&mut self, mut node: Node, afterwards: &mut Afterwards) {
        let Some(element) = self.element.clone() else { return };
        let children = std::mem::take(&mut node.children);
        if node.attributes != self.node.attributes || node.art != self.node.art {
            for (name, _) in self.node.attributes.iter().filter(|(name, _)| node.attribute(name).is_none()) {
                let _ = element.remove_attribute(name);
            }
            for (name, value) in
                node.attributes.iter().filter(|(name, value)| self.node.attribute(name) != Some(value))
            {
                set_attribute(&element, name, value, afterwards);
            }
            afterwards.art.extend(node.art.map(|art| (element.clone(), art)));
        }
        if node.text != self.node.text {
            self.children.clear();
            element.set_text_content(Some(&node.text));
        }
        self.node = node;
        self.patch_children(&element, children, afterwards);
    }

    fn patch_children(&mut self, parent: &Element, nodes: Vec<Node>, afterwards: &mut Afterwards) {
        for gone in self.children.drain(nodes.len().min(self.children.len())..) {
            gone.remove(afterwards);
        }
        self.children.resize_with(nodes.len(), Mounted::default);
        for (at, node) in nodes.into_iter().enumerate() {
            let old = &self.children[at].node;
            if old.tag != node.tag || old.attribute("id") != node.attribute("id") {
                std::mem::replace(&mut self.children[at], Mounted::create(node.tag)).remove(afterwards);
                if let Some(element) = &self.children[at].element {
                    let following =
                        self.children[at + 1..].iter().find_map(|sibling| sibling.element.as_deref());
                    let _ = parent.insert_before(element, following);
                }
            }
            self.children[at].patch(node, afterwards);
        }
    }

    fn remove(self, afterwards: &mut Afterwards) {
        afterwards.rebuilt = true;
        if let Some(element) = self.element {
            element.remove();
        }
    }
}

fn set_attribute(element: &Element, name: &str, value: &str, afterwards: &mut Afterwards) {
    match name {
        "autofocus" => afterwards.focus = Some(element.clone()),
        "data-aim" => {
            afterwards.aimed.push(element.clone());
            drop(element.set_attribute(name, value));
        }
        // The content security policy forbids the attribute, and allows the property.
        "style" => js::set(&js::get(element, "style"), "cssText", &value.into()),
        // Setting a field to what it holds would move its caret.
        "value" if js::get(element, name) == value => {}
        "value" | "defaultValue" => js::set(element, name, &value.into()),
        _ => drop(element.set_attribute(name, value)),
    }
}
