//! What is on offer, and which offer an answer means.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::event::{Offer, Refusal};
use super::state::{Gamebook, Phase};
use super::turns::Action;
use crate::engine::{Language, names, tr};
use crate::games::gamebook::book::{Creature, LIMIT};

/// A wrong result is an answer too, so any that could be meant is accepted.
pub const RESULTS: RangeInclusive<i64> = -LIMIT..=LIMIT;

/// This command finishes a fight.
pub const AUTO: &str = "/auto";

/// These are left out when words are compared, so that `abrir la puerta` is `abrir puerta`.
const STOP_WORDS: [&str; 17] = [
    "el", "la", "los", "las", "un", "una", "a", "al", "de", "del", "con", "ir", "go", "the", "an", "to",
    "with",
];

/// A line of a menu.
pub struct MenuOption<'a> {
    pub offer: Offer<'a>,
    /// The save option has no action, since the session does the saving.
    pub action: Option<Action>,
}

impl Gamebook {
    /// Gives the numbered options.
    pub fn menu(&self) -> Vec<MenuOption<'_>> {
        let pick_ups = self
            .lying_here()
            .map(|item| option(Offer::PickUp { item: &self.book[item] }, Action::PickUp(item)));
        match self.phase {
            Phase::Choosing => (self.scene().choices.iter().enumerate())
                .filter(|(_, choice)| self.holds(&choice.rule.condition))
                .map(|(index, choice)| option(Offer::Choice { text: &choice.text }, Action::Choose(index)))
                .chain(self.book.has_bag().then(|| option(Offer::Inventory, Action::OpenInventory)))
                .chain([MenuOption { offer: Offer::Save, action: None }])
                .chain(pick_ups)
                .collect(),
            Phase::Inventory => std::iter::once(option(Offer::Back, Action::CloseInventory))
                .chain(self.bag_options())
                .chain(pick_ups)
                .collect(),
            Phase::Points(_) | Phase::Fight(_) | Phase::Over(_) => Vec::new(),
        }
    }

    fn bag_options(&self) -> impl Iterator<Item = MenuOption<'_>> {
        let items = || self.hero.bag.iter().map(|&id| (id, &self.book[id]));
        (items().filter(|&(id, _)| self.book.has_hero() && Some(id) != self.hero.equipped))
            .map(|(id, item)| option(Offer::Equip { item }, Action::Equip(id)))
            .chain(items().map(|(id, item)| option(Offer::Drop { item }, Action::Drop(id))))
    }

    /// Gives every option, and how many are numbered. The rest equip or drop, and can only be typed as words.
    pub fn options(&self) -> (Vec<MenuOption<'_>>, usize) {
        let mut options = self.menu();
        let numbered = options.len();
        if self.phase == Phase::Choosing {
            options.extend(self.bag_options());
        }
        (options, numbered)
    }

    /// Gives the words to suggest for an option.
    pub fn keywords(&self, option: &MenuOption<'_>, language: Language) -> Vec<String> {
        if let Some(Action::Choose(index)) = option.action {
            return self.scene().choices[index]
                .keywords
                .get(language)
                .iter()
                .map(ToString::to_string)
                .collect();
        }
        let (spanish, english) = match option.offer {
            Offer::PickUp { .. } => ("recoger", "take"),
            Offer::Equip { .. } => ("equipar", "equip"),
            Offer::Drop { .. } => ("soltar", "drop"),
            Offer::Save => ("guardar", "save"),
            Offer::Back => ("volver", "back"),
            Offer::Inventory | Offer::Choice { .. } => ("inventario", "inventory"),
        };
        let verb = language.pick(spanish, english);
        vec![option.offer.item(language).map_or(verb.to_owned(), |item| format!("{verb} {item}"))]
    }

    /// An option answers to its keywords and to its own line, in both languages.
    fn match_keys(&self, option: &MenuOption<'_>) -> Vec<String> {
        [Language::Es, Language::En]
            .into_iter()
            .flat_map(|language| {
                self.keywords(option, language).into_iter().chain([option.offer.name(language).into()])
            })
            .map(|words| match_key(&words))
            .filter(|match_key| !match_key.is_empty())
            .collect()
    }

    /// Finds an option by its number, or else the first that answers to these words.
    fn find(&self, answer: &str) -> Option<MenuOption<'_>> {
        let (options, numbered) = self.options();
        if answer.parse::<i64>().is_ok() {
            return options.into_iter().nth(names::position(answer, numbered)?);
        }
        let wanted = match_key(answer);
        options.into_iter().find(|option| self.match_keys(option).contains(&wanted))
    }

    pub fn asks_to_save(&self, answer: &str) -> bool {
        !answer.starts_with('/') && self.find(answer).is_some_and(|option| option.action.is_none())
    }

    /// Tells whether a choice, a drop or a pick-up would be accepted now.
    pub fn can(&self, action: Action) -> bool {
        let is_offered = match action {
            Action::Choose(index) => {
                self.scene().choices.get(index).is_some_and(|choice| self.holds(&choice.rule.condition))
            }
            Action::Drop(item) => self.hero.has(item),
            Action::PickUp(item) => self.ground.get(&item) == Some(&self.location),
            _ => false,
        };
        self.phase == Phase::Choosing && is_offered && !self.lacks_room_for(action)
    }

    /// Gives the creature that an action starts a fight with.
    pub fn enemy_of(&self, action: Action) -> Option<&Creature> {
        let Action::Choose(index) = action else { return None };
        self.scene().choices[index].fight.map(|enemy| &self.book[enemy])
    }

    /// Gives the keywords and then the line of the option for an action. An earlier option may share them.
    pub fn words_for(&self, action: Action, language: Language) -> Vec<String> {
        let Some(option) = self.options().0.into_iter().find(|option| option.action == Some(action)) else {
            return Vec::new();
        };
        self.keywords(&option, language).into_iter().chain([option.offer.name(language).into()]).collect()
    }

    pub fn lacks_room_for(&self, action: Action) -> bool {
        self.is_bag_full()
            && match action {
                Action::Choose(index) => self.scene().choices[index].take.is_some(),
                other => matches!(other, Action::PickUp(_)),
            }
    }

    pub fn parse_answer(&self, answer: &str) -> Result<Action, Refusal> {
        match self.phase {
            Phase::Fight(fight) if answer == AUTO => {
                let is_endless = self.is_stalemate(self.hero.equipped, &self.book[fight.enemy]);
                if is_endless { Err(Refusal::EndlessFight) } else { Ok(Action::FinishFight) }
            }
            _ if answer == AUTO => Err(Refusal::NoFight),
            Phase::Points(skill) => Ok(Action::Spend(skill, number(answer, 0..=self.hero.points_left())?)),
            Phase::Fight(fight) => Ok(Action::Answer(fight, number(answer, RESULTS)?)),
            _ => match self.find(answer).and_then(|option| option.action) {
                Some(action) if self.lacks_room_for(action) => Err(Refusal::BagFull),
                Some(action) => Ok(action),
                None => Err(Refusal::NoSuchOption { options: self.menu().len() }),
            },
        }
    }

    /// Gives the numbers that would be accepted, then the keywords.
    pub fn choices(&self, language: Language) -> Vec<String> {
        let (options, numbered) = self.options();
        let (mut numbers, mut words, mut claimed) = (Vec::new(), Vec::new(), HashSet::from([String::new()]));
        for (number, option) in (1..).zip(&options) {
            if option.action.is_some_and(|action| !self.lacks_room_for(action)) {
                numbers.extend((number <= numbered).then(|| number.to_string()));
                words.extend(
                    self.keywords(option, language)
                        .into_iter()
                        .filter(|word| claimed.insert(match_key(word))),
                );
            }
            claimed.extend(self.match_keys(option));
        }
        numbers.append(&mut words);
        numbers
    }
}

impl Offer<'_> {
    pub fn name(&self, language: Language) -> Cow<'_, str> {
        let item = self.item(language).unwrap_or_default();
        match self {
            Self::Choice { text } => Cow::Borrowed(text.get(language)),
            Self::Inventory => tr!(language, "Abrir el inventario", "Open the inventory"),
            Self::Save => tr!(language, "Guardar la partida", "Save the game"),
            Self::Back => tr!(language, "Volver a la historia", "Back to the story"),
            Self::PickUp { .. } => tr!(language, "Recoger del suelo: {item}", "Pick up: {item}"),
            Self::Equip { .. } => tr!(language, "Equipar: {item}", "Equip: {item}"),
            Self::Drop { .. } => tr!(language, "Soltar: {item}", "Drop: {item}"),
        }
    }

    fn item(&self, language: Language) -> Option<&str> {
        let (Self::PickUp { item } | Self::Equip { item } | Self::Drop { item }) = self else { return None };
        Some(item.name.get(language))
    }
}

fn option(offer: Offer<'_>, action: Action) -> MenuOption<'_> {
    MenuOption { offer, action: Some(action) }
}

fn number(answer: &str, range: RangeInclusive<i64>) -> Result<i64, Refusal> {
    let digits = answer.strip_prefix(['+', '-']).unwrap_or(answer);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::NotANumber);
    }
    let out_of_range = Refusal::OutOfRange { min: *range.start(), max: *range.end() };
    answer.parse().ok().filter(|number| range.contains(number)).ok_or(out_of_range)
}

/// Removes case, accents, punctuation and stop words. The last word always counts, as in `plan a`.
fn match_key(words: &str) -> String {
    let mut words = words.split_whitespace().map(names::fold).peekable();
    let mut match_key = String::new();
    while let Some(word) = words.next() {
        if words.peek().is_none() || !STOP_WORDS.contains(&&*word) {
            match_key.extend(word.chars().filter(|c| c.is_alphanumeric()));
        }
    }
    match_key
}
