//! The keys of a book.

use super::Shape::{self, List, Named, Phrase, Switch, Table, Text, Translated, Whole, Words};
use super::{CREDITS, Key, PITCH, may, must};

pub const BOOK: Shape = Table(&[CREDITS, TOP]);

const SIGNED: Shape = Whole(-1_000_000_000);
const NAME: Key = must("name", Phrase, "The name that readers see");
const TITLE: Key = must("title", Phrase, "The place's name");
const HEADING: Key = may("title", Phrase, "The scene's heading");
const EVENT_TEXT: Key = may("text", Phrase, "Text shown before the effects");

const TOP: &[Key] = &[
    must("title", Phrase, "The book's title"),
    PITCH,
    must("start", Text, "The id of the first location"),
    may("format", Whole(1), "2 allows `hero`, `sums`, `language`, `if`, `assert` and text that varies"),
    may("hero", Switch, "With false, there are no points, health or fights"),
    may("sums", Switch, "With false, a fight settles itself"),
    may("points", Whole(0), "The points that the reader shares out"),
    may("capacity", Whole(0), "How many items the bag holds"),
    may("wounds", Words(&["last", "heal"]), "Whether wounds last, or heal after each fight"),
    may("items", Named(&Table(&[ITEM])), "The items, by id"),
    may("creatures", Named(&Table(&[CREATURE])), "The creatures, by id"),
    may("counters", Named(&Table(&[COUNTER])), "The counters, by id"),
    may("locations", Named(&Table(&[&[TITLE], SCENE, CHOICES])), "The places, by id"),
    may("conversations", Named(&Table(&[&[HEADING], SCENE, CHOICES])), "The conversations, by id"),
    may("endings", Named(&Table(&[ENDING, SCENE])), "The endings, by id"),
];

const ITEM: &[Key] = &[
    NAME,
    may("strength", SIGNED, "What it adds to strength while it is carried"),
    may("luck", SIGNED, "What it adds to luck while it is carried"),
];

const CREATURE: &[Key] = &[
    NAME,
    must("health", Whole(1), "Its health at the start of each fight"),
    must("strength", Whole(0), "The strength of its blows"),
    may("kind", Words(&["monster", "wizard"]), "How it fights"),
];

const COUNTER: &[Key] = &[
    may("name", Phrase, "The name that readers see. A counter with none is hidden"),
    may("start", Whole(0), "Its first value"),
    may("max", Whole(0), "Its highest value"),
];

const ENDING: &[Key] = &[must("outcome", Words(&["won", "lost"]), "How the book ends"), HEADING];

const SCENE: &[Key] = &[
    must("text", Phrase, "What the reader reads. Words in braces vary, as in {lamp: It is lit.}"),
    may("assert", Text, "A condition that holds whenever a reader arrives, which `check` proves"),
    may("events", List(&Table(&[&[EVENT_TEXT], RULE])), "What happens on arrival, in order"),
];

const CHOICES: &[Key] = &[may("choices", List(&Table(&[CHOICE, RULE])), "What the reader may do")];

const CHOICE: &[Key] = &[
    must("text", Phrase, "The option as it is listed"),
    may("keywords", Translated(&List(&Text)), "Words that also pick this option"),
    may("reply", Phrase, "Text shown before the effects"),
    may("go", Text, "The id of the location or the ending that follows"),
    may("talk", Text, "The id of the conversation that follows"),
    may("fight", Text, "The id of a creature to beat first"),
    may("take", Text, "The id of an item to put in the bag"),
    may("assert", Text, "A condition that holds whenever this is chosen, which `check` proves"),
];

const RULE: &[Key] = &[
    may("if", Text, "A condition, such as \"letter and shillings >= 3\""),
    may("needs", List(&Text), "Items and flags that must all be held"),
    may("unless", List(&Text), "Items and flags of which none may be held"),
    may("at_least", Named(&Whole(0)), "Lower bounds on counters, such as { gold = 3 }"),
    may("at_most", Named(&Whole(0)), "Upper bounds on counters"),
    may("once", Switch, "With true, it can happen only once"),
    may("lose", List(&Text), "Items that leave the bag"),
    may("gain", List(&Text), "Items that go in the bag"),
    may("clear", List(&Text), "Flags to clear"),
    may("set", List(&Text), "Flags to set"),
    may("add", Named(&SIGNED), "Amounts for counters, such as { gold = -3 }"),
    may("heal", Whole(1), "Health that is given back"),
    may("harm", Whole(1), "Health that is taken"),
];
