//! A storage in memory, which tabs can share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use fangcun_app::Storage;

#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    pub full: bool,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if !self.full {
            self.values.borrow_mut().insert(key.into(), value.into());
        }
        !self.full
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}
