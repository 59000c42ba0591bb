//! Positions in a book's lists.

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub usize);
    )*};
}
ids!(SceneId, ItemId, CreatureId, FlagId, CounterId);
