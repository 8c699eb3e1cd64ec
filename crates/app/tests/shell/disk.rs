//! A storage in memory, which tabs can share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use fangcun_app::Storage;

type Values = Rc<RefCell<BTreeMap<String, String>>>;

#[derive(Clone, Default)]
pub(crate) struct Disk {
    pub values: Values,
    /// In bytes of values.
    pub quota: Option<usize>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut values = self.values.borrow_mut();
        let others =
            || values.iter().filter(|(other, _)| *other != key).map(|(_, value)| value.len()).sum::<usize>();
        let fits = self.quota.is_none_or(|quota| others() + value.len() <= quota);
        if fits {
            values.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}
