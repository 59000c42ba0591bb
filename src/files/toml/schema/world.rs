//! The keys of a tower, and of a quest's `mundo.toml`.

use super::Shape::{self, Decimal, List, Named, Phrase, Switch, Table, Text, Whole, Words};
use super::{CREDITS, Key, PITCH, either, may, must};

pub const QUEST: Shape = Table(&[TOP, QUEST_TOP]);
pub const TOWER: Shape = Table(&[CREDITS, TOP, TOWER_TOP]);

const TOP: &[Key] = &[
    may("title", Phrase, "The name that players see"),
    PITCH,
    may("intro", Phrase, "Text that opens the game"),
    may("won", Phrase, "Text that ends a game that is won"),
    may("lost", Phrase, "Text that ends a game that is lost"),
    may("score", Words(&["coins", "life"]), "What is played for: coins in a quest, and life in a tower"),
    may("trap_die", Whole(1), "The sides of the die that dexterity is rolled against"),
    may("best_is_proven", Switch, "With false, each `best` is only the best that is known"),
];

const QUEST_TOP: &[Key] = &[
    may("points", Whole(20), "The points that the player shares out, where no hero is listed"),
    may("best", Decimal, "The best sure score where no hero is listed, which `check` verifies"),
    may("heroes", List(&Table(&[HERO, &[must("dexterity", Whole(0), DEXTERITY)]])), "The heroes on offer"),
];

const TOWER_TOP: &[Key] = &[
    must("heroes", List(&Table(&[HERO, TOWER_HERO])), "The heroes on offer"),
    may("fog", Switch, "With true, a floor can't be seen until the hero has entered it"),
    may("legend", Named(&Table(&[KINDS, ENTRY, AMOUNTS])), "What each symbol of the maps stands for"),
    must("floors", List(&Table(&[FLOOR])), "The floors, from the first to the last"),
];

const DEXTERITY: &str = "The hero dodges a trap whose die shows no more than this";

const HERO: &[Key] = &[
    must("name", Phrase, "The hero's name"),
    may("text", Phrase, "What the player reads when choosing"),
    must("life", Whole(1), "The life that the hero starts with"),
    must("attack", Whole(0), "A blow takes this much life, less the monster's defence"),
    either("defence", Whole(0), "Each blow at the hero takes this much less"),
    either("defense", Whole(0), "The same as `defence`"),
    may("best", Decimal, "This hero's best sure score, which `check` verifies"),
];

const TOWER_HERO: &[Key] = &[
    may("dexterity", Whole(0), DEXTERITY),
    may("gold", Whole(0), "The gold that the hero starts with"),
    may("keys", Named(&Whole(0)), "The keys that the hero starts with, such as { \"Brass key\" = 1 }"),
];

const FLOOR: &[Key] = &[
    must("map", Text, "A character for each tile: # wall, . empty, @ start, X exit, > up, < down"),
    may("name", Phrase, "The floor's name"),
    may("text", Phrase, "Text for the first arrival"),
];

const KINDS: &[Key] = &[
    either("monster", Phrase, "A monster's name. It needs life, attack and defence"),
    either("bonus", Phrase, "A bonus's name. It gives life, attack, defence or gold"),
    either("key", Phrase, "A key's name"),
    either("door", Phrase, "The name of the key that this door uses up"),
    either("gate", Phrase, "A gate's name. It needs guards, costs or both"),
    either("lever", Phrase, "A lever's name. It is pulled on entry, and may be another tile's guard"),
    either("passage", Phrase, "A passage's name. It is drawn twice, and each end leads to the other"),
    either("shop", Phrase, "A shop's name. It needs prices and offers"),
    either("item", Phrase, "An item's name. It needs a weight and a value"),
    either("trap", Phrase, "A trap's name. It needs damage"),
    either("sign", Phrase, "A sign's name. The hero reads its text"),
];

const ENTRY: &[Key] = &[
    may("text", Phrase, "A description"),
    may("before", Phrase, "Text for when the hero first stands beside it"),
    may("after", Phrase, "Text for when it is gone"),
    may("guards", Text, "The symbols of the tiles that must be gone before this one opens, such as \"rW\""),
    may("anywhere", Switch, "With true, the guards of every floor count"),
    may("costs", Table(&[COSTS]), "What a bonus, a key, a lever or a gate takes at the first entry"),
    may("hidden", Switch, "With true, it looks like wall until it is found"),
    may("first_strike", Switch, "With true, the monster strikes before the hero"),
    may("magic", Switch, "With true, the monster's blows ignore defence"),
    may("strikes", Whole(1), "The monster's blows in each round"),
    may("prices", List(&Whole(0)), "The gold that a shop asks for its first sale, its second, and so on"),
    may("offers", List(&Table(&[AMOUNTS, &[may("key", Phrase, "A key's name")]])), "What a shop sells"),
    may("weight", Decimal, "An item's weight, in kg"),
    may("value", Decimal, "An item's value, in coins"),
    may("damage", Whole(0), "The life that a trap takes"),
];

const AMOUNTS: &[Key] = &[
    may("life", Whole(0), "A monster's life, or the life that is given"),
    may("attack", Whole(0), "A monster's attack, or the attack that is given"),
    may("defence", Whole(0), "A monster's defence, or the defence that is given"),
    may("defense", Whole(0), "The same as `defence`"),
    may("gold", Whole(0), "The gold that is given, or that a monster leaves"),
    may("count", Whole(0), "How many keys are given, if not one"),
];

const COSTS: &[Key] = &[
    may("life", Whole(0), "Life, of which some must be left"),
    may("gold", Whole(0), "Gold"),
    may("keys", Named(&Whole(0)), "Keys, such as { \"Brass key\" = 2 }"),
];
