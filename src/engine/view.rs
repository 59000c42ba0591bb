//! What a game shows on the full screen, as data. The front end lays it out, and holds no rule.

use serde::{Deserialize, Serialize};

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
    /// The place that the map marks while this is selected.
    pub spot: Option<Spot>,
}

/// What one key means.
#[derive(Clone)]
pub enum Intent {
    /// Answers that are submitted one after another, and undone together.
    Answers(Vec<String>),
    /// As `Answers`, but only the last step is told, and `Presenter::stops_travel` may cut them short.
    Walk(Vec<String>),
    Choose(Choices),
    /// A command that takes no turn, whose reply is read in a box with this title.
    Read {
        title: String,
        command: String,
    },
    /// Undoes this many answers.
    TakeBack(usize),
    /// Shows another game from the same start, a step at a time. Each step is some answers.
    Watch(Vec<Vec<String>>),
    /// It can't be done now, for this reason.
    Refused(String),
}

/// A way across the map.
pub struct Route {
    pub answers: Vec<String>,
    /// The most life that its known traps can take. The player is asked before paying any.
    pub harm: i64,
}

#[derive(Serialize)]
pub struct Shortcut {
    pub key: Key,
    pub label: String,
    #[serde(rename = "refused", serialize_with = "Intent::serialize_is_refused")]
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Arrow(Direction),
    /// The front end keeps `u`, `h`, `s`, `t`, `q` and `?` for itself.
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

/// Places on a grid, and the ways between neighbours.
#[derive(Serialize)]
pub struct Map {
    pub style: MapStyle,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub player: Spot,
    /// The corners of the area that is worth fitting in the window.
    pub corners: (Spot, Spot),
    /// Each row's text is a symbol, and its note the meaning.
    pub legend: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MapStyle {
    /// The nodes stand apart, with their names and their links.
    Places,
    /// The nodes touch, and each spot without one is wall.
    Tiles,
}

#[derive(Serialize)]
pub struct Node {
    pub spot: Spot,
    /// The row's text is the symbol, and its note the name, if the player knows it.
    pub row: Row,
    /// `Presenter::route` may know a way to it.
    pub is_destination: bool,
    /// What is there, which is shown while the cursor is on it.
    pub details: Vec<Row>,
}

#[derive(Serialize)]
pub struct Link {
    pub from: Spot,
    pub direction: Direction,
    /// A door is drawn as this symbol.
    pub door: Option<(char, Tone)>,
}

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
        Self { text: text.to_owned(), note: note.to_string(), tone, bar: None }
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
        Self { row, detail: String::new(), intent, spot: None }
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

impl Route {
    /// Walks the way at once if it is safe, and otherwise shows its price first.
    pub fn into_intent(self, language: Language) -> Intent {
        let (harm, walk) = (self.harm, Intent::Walk(self.answers));
        if harm == 0 {
            return walk;
        }
        let price = tr!(language, "hasta −{harm} de vida", "up to −{harm} life");
        let choice =
            Choice::new(Row::new(Tone::Bad, language.pick("Ir igualmente", "Go anyway"), price), walk);
        let title = language.pick("El camino cruza trampas", "The way crosses traps").into();
        Intent::Choose(Choices { title, list: vec![choice] })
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

impl Map {
    /// Finds the destination that an arrow leads the cursor to: the nearest on that side.
    pub fn next_destination(&self, from: Spot, direction: Direction) -> Option<Spot> {
        let (down, right) = direction.step();
        let distance = |spot: Spot| {
            let (rows, columns) = (spot.row - from.row, spot.column - from.column);
            let (ahead, aside) = (rows * down + columns * right, (rows * right + columns * down).abs());
            (ahead > 0).then_some(ahead + 2 * aside)
        };
        let spots = self
            .nodes
            .iter()
            .filter(|node| node.is_destination || node.spot == self.player)
            .map(|node| node.spot);
        spots
            .filter_map(|spot| Some((distance(spot)?, spot)))
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, spot)| spot)
    }
}

impl Node {
    pub fn new(spot: Spot, row: Row, is_destination: bool) -> Self {
        Self { spot, row, is_destination, details: Vec::new() }
    }
}

impl Spot {
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, columns) = direction.step();
        Self { row: self.row + rows, column: self.column + columns }
    }
}
