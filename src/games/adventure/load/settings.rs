//! Reads a quest's `mundo.toml`.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::sheet::Origin;
use super::{Kind, Source};
use crate::engine::{Phrase, Prose, Translated, names, paragraphs, trim};
use crate::files::{Diagnostic, TextFile};
use crate::games::adventure::personaje::TRAP_DIE;
use crate::games::adventure::quest::ListedHero;
use crate::games::adventure::story::Story;
use crate::games::adventure::{Coins, Points, Stats};

const POINTS: RangeInclusive<i32> = 20..=1000;

/// With this limit, and that on a quest's bonuses, a fight's sums fit an `i32`.
const HIGHEST_SKILL: i32 = 1_000_000;

pub struct Settings {
    /// Its glossary is still empty.
    pub story: Story,
    pub trap_die: i32,
    pub points: Points,
    pub best: Option<Coins>,
    pub heroes: Vec<ListedHero>,
    /// It has a line for each hero, and then one for the quest's own `best`.
    pub origin: Origin,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    title: Words,
    pitch: Words,
    intro: Words,
    won: Words,
    lost: Words,
    trap_die: Option<Spanned<Number>>,
    points: Option<Spanned<Number>>,
    best: Option<Spanned<Number>>,
    heroes: Vec<WrittenHero>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hero: a table under [[heroes]]")]
struct WrittenHero {
    name: Spanned<Words>,
    #[serde(default)]
    text: Words,
    life: Spanned<Number>,
    attack: Spanned<Number>,
    #[serde(alias = "defense")]
    defence: Spanned<Number>,
    dexterity: Spanned<Number>,
    best: Option<Spanned<Number>>,
}

/// Any value is read, so that a wrong one gets our message and does not hide later errors.
type Number = toml::Value;

/// One string for both languages, or a table of them. Either language stands in for the other.
#[derive(Default)]
struct Words(Translated<String>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Words {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text in quotes, or { es = \"…\", en = \"…\" }")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.to_owned().into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Sides {
            es: Option<String>,
            en: Option<String>,
        }
        Ok(Self(match Sides::deserialize(MapAccessDeserializer::new(map))? {
            Sides { es: Some(es), en: Some(en) } => Translated { es, en },
            Sides { es, en } => es.or(en).unwrap_or_default().into(),
        }))
    }
}

impl Words {
    fn phrase(&self) -> Phrase {
        Translated { es: self.0.es.as_str().into(), en: self.0.en.as_str().into() }
    }

    fn prose(&self) -> Prose {
        Translated { es: paragraphs(&self.0.es), en: paragraphs(&self.0.en) }
    }
}

/// A book may be called `world.toml` too. It is known by its `start`, even if the rest has errors.
pub fn is_book(file: &TextFile) -> bool {
    file.lines().any(|line| line.text.split_once('=').is_some_and(|(key, _)| trim(key) == "start"))
}

impl Settings {
    pub fn read(source: Source) -> Self {
        let mut origin = Origin::open(Kind::Settings, source);
        // TOML knows no line that ends in a lone CR.
        let text = origin.file.lines().map(|line| line.text).collect::<Vec<_>>().join("\n");
        origin.file = TextFile::new(origin.file.name(), text);
        let written: Written = toml::from_str(origin.file.text()).unwrap_or_else(|error| {
            origin.flag_syntax(&error);
            Written::default()
        });

        let mut heroes: Vec<ListedHero> = Vec::new();
        for hero in &written.heroes {
            let name = hero.name.get_ref().phrase();
            if name.es.is_empty() || name.en.is_empty() {
                origin.flag_at(hero.name.span(), Diagnostic::error("empty_name", "`name` is empty"));
            } else if heroes.iter().any(|other| names::same(&other.name.es, &name.es)) {
                let problem =
                    Diagnostic::error("repeated_hero", format!("the hero `{}` is given twice", name.es));
                origin.flag_at(hero.name.span(), problem);
            }
            let mut skill = |key, value, least| origin.whole(key, value, least..=HIGHEST_SKILL);
            let stats = Stats {
                life: skill("life", &hero.life, 1),
                attack: skill("attack", &hero.attack, 0),
                defence: skill("defence", &hero.defence, 0),
                dexterity: skill("dexterity", &hero.dexterity, 0),
            };
            let best = hero.best.as_ref().map(|best| origin.coins(best));
            heroes.push(ListedHero { name, text: hero.text.prose(), stats, best });
            origin.keep_line_at(hero.name.span().start);
        }
        if let Some(best) = written.best.as_ref().filter(|_| !heroes.is_empty()) {
            let problem = Diagnostic::error("bad_value", "in a quest with heroes, each has its own `best`");
            origin.flag_at(best.span(), problem.help("move it under [[heroes]]"));
        }
        origin.keep_line_at(written.best.as_ref().map_or(0, |best| best.span().start));
        if let Some(points) = written.points.as_ref().filter(|_| !heroes.is_empty()) {
            let problem =
                Diagnostic::error("points_and_heroes", "a quest has `points` or `heroes`, not both");
            origin.flag_at(points.span(), problem.help("remove one of them"));
        }
        Self {
            story: Story {
                title: written.title.phrase(),
                pitch: written.pitch.phrase(),
                intro: written.intro.prose(),
                won: written.won.prose(),
                lost: written.lost.prose(),
                ..Story::default()
            },
            trap_die: written
                .trap_die
                .map_or(TRAP_DIE, |die| origin.whole("trap_die", &die, 1..=HIGHEST_SKILL)),
            points: written
                .points
                .map_or(Points::USUAL, |points| Points(origin.whole("points", &points, POINTS))),
            best: written.best.map(|best| origin.coins(&best)),
            heroes,
            origin,
        }
    }
}

impl Origin {
    fn flag_at(&mut self, span: Range<usize>, problem: Diagnostic) {
        self.flag_file(problem.at_bytes(&self.file, span));
    }

    fn flag_syntax(&mut self, error: &toml::de::Error) {
        let (message, span) = (error.message().replace(" field ", " key "), error.span().unwrap_or_default());
        let line =
            self.file.text().get(span.start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let key = line.split('=').next().map_or("", trim);
        let problem = Diagnostic::error("bad_toml", &message);
        let problem = if line.contains(['“', '”', '‘', '’']) {
            problem.help("a text goes between straight quotes, \"like this\"")
        } else if line.contains('\u{a0}') {
            problem.help("this line has a non-breaking space; type an ordinary one in its place")
        } else if ["title", "pitch", "intro", "won", "lost", "trap_die", "points"].contains(&key)
            && message.starts_with("unknown")
        {
            problem.help("the quest's own keys go above the first [[heroes]]")
        } else {
            problem
        };
        self.flag_at(span, problem);
    }

    fn keep_line_at(&mut self, offset: usize) {
        self.lines.push(self.file.text()[..offset].matches('\n').count() as u32 + 1);
    }

    /// Reports a value that is out of range, and gives the least in its place.
    fn whole(&mut self, key: &str, value: &Spanned<Number>, range: RangeInclusive<i32>) -> i32 {
        let number = value.get_ref().as_integer().and_then(|number| i32::try_from(number).ok());
        number.filter(|number| range.contains(number)).unwrap_or_else(|| {
            let (least, most) = range.into_inner();
            let message = format!("`{key}` must be a whole number from {least} to {most}, without quotes");
            self.flag_at(value.span(), Diagnostic::error("bad_value", message));
            least
        })
    }

    fn coins(&mut self, value: &Spanned<Number>) -> Coins {
        let number = value.get_ref().as_float().or(value.get_ref().as_integer().map(|whole| whole as f64));
        if !number.is_some_and(|coins| coins.is_finite() && coins >= 0.0) {
            let message = "`best` must be a number of coins, without quotes";
            self.flag_at(value.span(), Diagnostic::error("bad_value", message));
        }
        Coins((number.unwrap_or_default() * 1000.0).round() as u64)
    }
}
