use smallvec::{SmallVec, smallvec};

/// A set of a map's nodes. Up to 256 of them need no allocation.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeSet(SmallVec<[u64; 6]>);

// A derive would copy it word by word.
impl Clone for NodeSet {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl NodeSet {
    pub fn empty(nodes: usize) -> Self {
        Self(smallvec![0; nodes.div_ceil(64)])
    }

    pub fn of(nodes: usize, is_member: impl Fn(usize) -> bool) -> Self {
        Self::from_nodes(nodes, (0..nodes).filter(|&node| is_member(node)))
    }

    pub fn from_nodes(nodes: usize, members: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::empty(nodes);
        for node in members {
            set.insert(node);
        }
        set
    }

    #[inline]
    pub fn contains(&self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    /// Tells whether the node is new.
    #[inline]
    pub fn insert(&mut self, node: usize) -> bool {
        let (word, bit) = (&mut self.0[node / 64], 1 << (node % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    /// Tells whether the node was there.
    #[inline]
    pub fn remove(&mut self, node: usize) -> bool {
        let (word, bit) = (&mut self.0[node / 64], 1 << (node % 64));
        std::mem::replace(word, *word & !bit) & bit != 0
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Counts the nodes that only one of the sets holds.
    #[inline]
    pub fn distance(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(own, other)| (own ^ other).count_ones()).sum()
    }

    pub fn heap_bytes(&self) -> usize {
        if self.0.spilled() { size_of_val(&self.0[..]) + 16 } else { 0 }
    }

    /// Gives the nodes that the other set lacks, in rising order.
    #[inline]
    pub fn without<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(own, other)| own & !other))
    }

    /// Gives the nodes that both sets hold and the third lacks, in rising order.
    #[inline]
    pub fn shared_without<'s>(&'s self, other: &'s Self, third: &'s Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).zip(&third.0).map(|((own, other), third)| own & other & !third))
    }
}

#[inline]
fn members(mut words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut word, mut end) = (0_u64, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, end) = (words.next()?, end + 64);
        }
        let node = end - 64 + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(node)
    })
}
