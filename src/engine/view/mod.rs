//! What a game shows on the full screen, as data. The front end lays it out, and holds no rule.

mod map;

use std::rc::Rc;

pub use map::{FloorLabel, Link, Map, MapStyle, Mark, MarkKind, Node, Spot, Tile, TileKind};
use serde::Serialize;

use super::{Direction, Expects, Language, Prompt, Tone, tr};

#[derive(Serialize)]
pub struct View {
    /// The name of the game or its world.
    pub title: String,
    pub hero: String,
    pub place: String,
    /// The figures of the top line.
    pub status: Vec<Row>,
    /// A view without a map is laid out as a page to read.
    pub map: Option<Map>,
    pub ask: Ask,
    /// The answers that follow a field's, since they leave nothing to choose.
    pub follow_up: Vec<String>,
    pub panels: Vec<Panel>,
    pub shortcuts: Vec<Shortcut>,
    /// The rules, for a newcomer.
    pub help: String,
}

/// A name on the left, and its figure on the right.
#[derive(Clone, Serialize)]
pub struct Row {
    pub text: String,
    pub note: String,
    pub tone: Tone,
    /// An amount and its maximum are drawn as a bar.
    pub bar: Option<(i64, i64)>,
    /// The thing that the row is about, as the map draws it.
    pub tile: Option<Tile>,
}

#[derive(Serialize)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
    /// A click on the panel is this arrow key.
    pub arrow: Option<Direction>,
}

/// What the game waits for.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Choices(Choices),
    Field(Field),
    Points(Points),
    /// The game is over, and this says how.
    Ending(Row),
}

#[derive(Clone, Serialize)]
pub struct Choices {
    pub title: String,
    pub list: Vec<Choice>,
}

#[derive(Clone, Serialize)]
pub struct Choice {
    pub row: Row,
    /// The text under the row.
    pub detail: String,
    #[serde(rename = "refused", serialize_with = "Intent::serialize_is_refused")]
    pub intent: Intent,
    /// While this is selected, the map has its cursor on this spot, and has these marks.
    pub spot: Option<Spot>,
    #[serde(skip)]
    pub marks: Vec<Mark>,
    /// While this is selected, the game is shown as it was this many answers ago.
    pub answers_ago: usize,
}

/// What one key means.
#[derive(Clone)]
pub enum Intent {
    /// Answers that are submitted one after another, and undone together.
    Answers(Vec<String>),
    /// As `Answers`, but the rooms on the way are not named, and `Presenter::stops_travel` may cut them short.
    Walk(Vec<String>),
    Choose(Choices),
    /// A list that is made only when it is asked for, and is offered again after each pick.
    List(Rc<dyn Fn() -> Choices>),
    /// A command that takes no turn, whose reply is read in a box with this title.
    Read {
        title: String,
        command: String,
    },
    /// A command that runs a search.
    Think(&'static str),
    /// Undoes this many answers.
    TakeBack(usize),
    /// Shows another game from the same start, a step at a time. Each step is some answers.
    Watch(Vec<Vec<String>>),
    /// It can't be done now, for this reason.
    Refused(String),
}

#[derive(Serialize)]
pub struct Shortcut {
    pub key: Key,
    pub label: String,
    /// A front end is not told whether an arrow would be refused, since that would give a secret wall away.
    #[serde(skip)]
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Arrow(Direction),
    /// The front end keeps `u`, `h`, `z`, `v`, `s`, `t`, `f`, `q` and `?` for itself.
    Letter(char),
}

#[derive(Clone, Serialize)]
pub struct Field {
    pub label: String,
    pub kind: FieldKind,
    /// In a form, these are the fields that have been filled in.
    pub before: Vec<Row>,
}

#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldKind {
    /// A bare Enter answers with the default.
    Text {
        default: String,
    },
    Number,
    Secret,
}

/// Points to share among skills. Each skill's points are one answer.
#[derive(Serialize)]
pub struct Points {
    pub total: i64,
    /// Each skill has a name and a minimum.
    pub skills: Vec<(String, i64)>,
    /// Each ready build has a name and the points of each skill. The first is offered at the start.
    pub builds: Vec<(String, Vec<i64>)>,
    /// Says what each skill's points buy, and then what becomes of the rest.
    #[serde(skip)]
    pub describe: Box<Describe>,
}

pub type Describe = dyn Fn(&[i64]) -> Vec<String>;

impl View {
    /// Makes a view that has only a question.
    pub fn new(title: impl Into<String>, ask: Ask) -> Self {
        let (hero, place, help) = Default::default();
        Self {
            title: title.into(),
            hero,
            place,
            status: Vec::new(),
            map: None,
            ask,
            follow_up: Vec::new(),
            panels: Vec::new(),
            shortcuts: Vec::new(),
            help,
        }
    }
}

impl Ask {
    /// Asks just as the line game does.
    pub fn of(prompt: Prompt, question: &str) -> Self {
        let label = question.trim().trim_end_matches([':', '>']).to_owned();
        let kind = match prompt.expects {
            Expects::Choice(answers) => {
                let choice =
                    |answer: String| Choice::new(Row::new(Tone::Normal, &answer, ""), Intent::answer(answer));
                return Self::Choices(Choices {
                    title: label,
                    list: answers.into_iter().map(choice).collect(),
                });
            }
            Expects::Number { .. } => FieldKind::Number,
            Expects::Text => FieldKind::Text { default: String::new() },
            Expects::Secret => FieldKind::Secret,
        };
        Self::Field(Field { label, kind, before: Vec::new() })
    }

    /// Tells an ending in the usual words, with a note such as the score.
    pub fn ending(is_won: bool, note: &str, language: Language) -> Self {
        Self::Ending(if is_won {
            Row::new(Tone::Good, &tr!(language, "¡Has ganado!", "You have won!"), note)
        } else {
            Row::new(Tone::Bad, &tr!(language, "Has perdido", "You have lost"), note)
        })
    }
}

impl Row {
    pub fn new(tone: Tone, text: &str, note: impl std::fmt::Display) -> Self {
        Self { text: text.to_owned(), note: note.to_string(), tone, bar: None, tile: None }
    }

    pub fn gauge(tone: Tone, text: &str, amount: impl Into<i64>, maximum: impl Into<i64>) -> Self {
        let (amount, maximum) = (amount.into(), maximum.into());
        Self { bar: Some((amount, maximum)), ..Self::new(tone, text, format_args!("{amount}/{maximum}")) }
    }

    /// Makes a gauge that turns to a warning when a third is left.
    pub fn life(text: &str, amount: impl Into<i64>, maximum: impl Into<i64>) -> Self {
        let (amount, maximum) = (amount.into(), maximum.into());
        Self::gauge(if amount <= maximum / 3 { Tone::Bad } else { Tone::Good }, text, amount, maximum)
    }
}

impl Field {
    pub fn text(label: &str, default: &str) -> Self {
        Self { label: label.into(), kind: FieldKind::Text { default: default.into() }, before: Vec::new() }
    }
}

impl Panel {
    pub fn new(title: impl Into<String>, rows: Vec<Row>) -> Self {
        Self { title: title.into(), rows, arrow: None }
    }
}

impl Choice {
    pub fn new(row: Row, intent: Intent) -> Self {
        Self { row, detail: String::new(), intent, spot: None, marks: Vec::new(), answers_ago: 0 }
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Intent {
    pub fn answer(answer: impl std::fmt::Display) -> Self {
        Self::Answers(vec![answer.to_string()])
    }

    fn serialize_is_refused<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bool(matches!(self, Self::Refused(_)))
    }
}

impl Shortcut {
    pub fn letter(letter: char, label: &str, intent: Intent) -> Self {
        Self { key: Key::Letter(letter), label: label.to_owned(), intent }
    }

    pub fn arrow(direction: Direction, intent: Intent, language: Language) -> Self {
        Self { key: Key::Arrow(direction), label: language.pick("ir", "move").to_owned(), intent }
    }
}
