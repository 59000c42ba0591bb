/// The nodes below this need no allocation.
const INLINE: usize = 128;

/// A set of a map's nodes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeSet {
    first: [u64; INLINE / 64],
    /// Comparing empty slices is slow enough to show in a profile, so a small map has none.
    rest: Option<Box<[u64]>>,
}

impl NodeSet {
    pub fn of(nodes: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let rest = (nodes > INLINE).then(|| vec![0; (nodes - INLINE).div_ceil(64)].into());
        let mut set = Self { first: [0; _], rest };
        (0..nodes).filter(|&node| is_member(node)).for_each(|node| set.insert(node));
        set
    }

    #[inline]
    pub fn contains(&self, node: usize) -> bool {
        let word = if node < INLINE { self.first[node / 64] } else { self.rest()[(node - INLINE) / 64] };
        word >> (node % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, node: usize) {
        match &mut self.rest {
            Some(rest) if node >= INLINE => rest[(node - INLINE) / 64] |= 1 << (node % 64),
            _ => self.first[node / 64] |= 1 << (node % 64),
        }
    }

    pub fn len(&self) -> u32 {
        self.first.iter().chain(self.rest()).map(|word| word.count_ones()).sum()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.rest())
    }

    fn rest(&self) -> &[u64] {
        self.rest.as_deref().unwrap_or_default()
    }
}
