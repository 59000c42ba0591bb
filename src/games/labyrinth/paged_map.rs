//! An ordered map that is cheap to copy.

use std::collections::BTreeMap;
use std::sync::Arc;

/// A page holds the values of this many consecutive keys.
const PAGE: u32 = 256;

/// Copies share each page until one of them changes it, so a checkpoint for undo copies no room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PagedMap<K, V>(Vec<Arc<BTreeMap<K, V>>>);

impl<K, V> Default for PagedMap<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Copy + Ord + Into<u32>, V: Clone + Default> PagedMap<K, V> {
    pub fn get(&self, key: K) -> Option<&V> {
        self.0.get((key.into() / PAGE) as usize)?.get(&key)
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V {
        let page = (key.into() / PAGE) as usize;
        self.0.resize_with(self.0.len().max(page + 1), Arc::default);
        Arc::make_mut(&mut self.0[page]).entry(key).or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.0.iter().flat_map(|page| page.iter().map(|(&key, value)| (key, value)))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.iter_mut().flat_map(|page| Arc::make_mut(page).values_mut())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_copy_leaves_the_original_alone_and_copies_one_page() {
        let mut original = PagedMap::<u32, u32>::default();
        (0..1000).rev().for_each(|key| *original.get_or_default(key) = key);
        let mut copy = original.clone();
        *copy.get_or_default(300) = 7;
        assert!(original.values().copied().eq(0..1000));
        assert_eq!((copy.get(300), copy.get(1000)), (Some(&7), None));
        let shared = original.0.iter().zip(&copy.0).map(|(a, b)| Arc::ptr_eq(a, b));
        assert!(shared.eq([true, false, true, true]));
    }
}
