//! A book on the full screen: a page, its choices under it, and the bag beside it.

use super::panels;
use crate::engine::view::{Ask, Choice, Choices, Intent, Points, Row, Shortcut, View};
use crate::engine::{Dice, Game, Hint, Language, Outcome, Page, Presenter, Tone, Wording, say, tr};
use crate::games::gamebook::book::hero::{BASE, Skill};
use crate::games::gamebook::book::{Book, Creature};
use crate::games::gamebook::rules::event::{Event, Offer};
use crate::games::gamebook::rules::menu::{AUTO, MenuOption};
use crate::games::gamebook::rules::state::{Gamebook, Phase};
use crate::games::gamebook::rules::turns::Action;

pub struct BookView;

impl Presenter<Gamebook> for BookView {
    fn view(&mut self, game: &Gamebook, language: Language) -> View {
        let (title, stats) = (game.book.title.get(language).to_string(), game.hero.stats);
        let mut shortcuts = Vec::new();
        let ask = match game.phase {
            Phase::Points(Skill::Health) => {
                return View {
                    help: help(&game.book, language),
                    ..View::new(title, Ask::Points(points(game, language)))
                };
            }
            Phase::Points(_) => Ask::of(game.prompt(language), &game.question(language)),
            Phase::Fight(_) => {
                shortcuts.push(Shortcut::letter(
                    'a',
                    language.pick("luchar sin sumas", "fight without sums"),
                    Intent::answer(AUTO),
                ));
                Ask::of(game.prompt(language), &game.question(language))
            }
            Phase::Choosing | Phase::Inventory => {
                shortcuts.extend(open_bag(game, language));
                Ask::Choices(choices(game, language))
            }
            Phase::Over(outcome) => Ask::Ending(ending(game, outcome, language)),
        };
        View {
            place: game.book[game.location].title.get(language).to_string(),
            status: game
                .book
                .has_hero()
                .then(|| Row::life(language.pick("Salud", "Health"), stats.health, stats.max_health))
                .into_iter()
                .collect(),
            panels: panels::all(game, language),
            shortcuts,
            help: help(&game.book, language),
            ..View::new(title, ask)
        }
    }

    fn tell(&self, event: &Event<'_>, page: &mut Page) {
        let language = page.language;
        match *event {
            Event::Book { title, author } => {
                page.heading(title.get(language));
                super::wording::byline(page, author);
            }
            Event::Location { title, .. }
            | Event::Conversation { title, .. }
            | Event::Ending { title, .. } => {
                page.end_line();
                page.heading(title.get(language));
            }
            Event::Story { paragraphs } => {
                paragraphs.get(language).iter().for_each(|paragraph| page.put(&format!("\n{paragraph}\n")))
            }
            Event::Chosen { text } => {
                page.end_line();
                page.line(Tone::Aside, format_args!("> {}", text.get(language)));
            }
            Event::ItemTaken { item, equipped: false } => {
                let name = item.name.get(language);
                say!(page, Treasure, "Guardas en la mochila: {name}.", "Into your bag: {name}.");
            }
            Event::Points { .. }
            | Event::Hero(_)
            | Event::Bag { .. }
            | Event::Counter { .. }
            | Event::Menu { .. }
            | Event::Sum(_)
            | Event::Won
            | Event::Lost
            | Event::Died
            | Event::NoWayOn => {}
            _ => Gamebook::narrate(event, page),
        }
    }

    fn advise(&self, game: &Gamebook, hint: &Hint, page: &mut Page) {
        let action = hint.answer.as_ref().and_then(|answer| game.parse(answer).ok());
        let option =
            game.options().0.into_iter().find(|option| option.action.is_some() && option.action == action);
        let step = match (&option, action) {
            (Some(option), _) => option.offer.name(page.language),
            (None, Some(Action::FinishFight)) => {
                tr!(page.language, "pulsa a para terminar el combate", "press a to finish the fight")
            }
            (None, None) if hint.proven => {
                page.clear();
                return say!(
                    page,
                    Bad,
                    "Desde aquí ya no se puede ganar. Vuelve atrás con u.",
                    "No winning ending is left from here. Go back with u."
                );
            }
            _ => return,
        };
        page.clear();
        say!(page, Good, "Pista: {step}", "Hint: {step}");
        if let Some(ending) = &hint.ending {
            say!(page, Aside, "Lleva al final «{ending}».", "It leads to the ending \"{ending}\".");
        }
    }

    fn again(&self, first: &Gamebook, _: &mut Dice) -> Gamebook {
        Gamebook::new(first.book.clone())
    }
}

fn points(game: &Gamebook, language: Language) -> Points {
    let total = game.hero.points_left();
    let describe = move |values: &[i64]| {
        let (health, strength, luck) =
            (BASE + values[0], BASE + values[1], BASE + total - values[0] - values[1]);
        let lines = [
            tr!(language, "Aguantas {health} de daño.", "You can take {health} damage."),
            tr!(language, "Golpeas con {strength}.", "You strike for {strength}."),
            tr!(
                language,
                "El resto es suerte: el {luck} % de tus golpes son críticos.",
                "The rest is luck: {luck}% of your blows are critical."
            ),
        ];
        lines.map(String::from).into()
    };
    let build = |spanish: &str, english: &str, health, strength| {
        (language.pick(spanish, english).to_owned(), vec![health, strength])
    };
    Points {
        total,
        skills: vec![
            (language.pick("Más salud", "More health").into(), 0),
            (language.pick("Más fuerza", "More strength").into(), 0),
        ],
        builds: vec![
            build("Equilibrado", "Balanced", total / 2, total - total / 2),
            build("Resistente", "Hardy", total, 0),
            build("Fuerte", "Strong", 0, total),
            build("Con suerte", "Lucky", total / 4, total / 4),
        ],
        describe: Box::new(describe),
    }
}

/// The front end saves, and the bag has a key of its own.
fn choices(game: &Gamebook, language: Language) -> Choices {
    let is_shown =
        |(_, option): &(usize, MenuOption<'_>)| !matches!(option.offer, Offer::Save | Offer::Inventory);
    let choice = |(number, option): (usize, MenuOption<'_>)| {
        let intent = if option.action.is_some_and(|action| game.lacks_room_for(action)) {
            Intent::Refused(
                tr!(
                    language,
                    "La mochila está llena. Suelta algo con i.",
                    "Your bag is full. Drop something with i."
                )
                .into(),
            )
        } else {
            Intent::answer(number)
        };
        Choice::new(row(game, &option, language), intent)
    };
    Choices { title: String::new(), list: (1..).zip(game.menu()).filter(is_shown).map(choice).collect() }
}

/// Gives an option's line, with the enemy's figures if it starts a fight.
fn row(game: &Gamebook, option: &MenuOption<'_>, language: Language) -> Row {
    let figures = |&Creature { health, strength, .. }: &Creature| {
        tr!(language, "salud {health}, fuerza {strength}", "health {health}, strength {strength}")
    };
    let enemy = option.action.and_then(|action| game.enemy_of(action));
    Row::new(Tone::Normal, &option.offer.name(language), enemy.map(figures).unwrap_or_default())
}

/// Words equip and drop without opening the inventory. If a choice of the story has taken those words, it is opened.
fn open_bag(game: &Gamebook, language: Language) -> Option<Shortcut> {
    let (options, numbered) = game.options();
    let inventory = options.iter().position(|option| matches!(option.offer, Offer::Inventory))? + 1;
    let choice = |option: &MenuOption<'_>| {
        let words =
            game.keywords(option, language).into_iter().find(|words| game.parse(words).ok() == option.action);
        Choice::new(
            Row::new(Tone::Normal, &option.offer.name(language), ""),
            Intent::answer(words.unwrap_or(inventory.to_string())),
        )
    };
    let list: Vec<_> = options[numbered..].iter().map(choice).collect();
    let title = if game.book.has_hero() {
        language.pick("Solo cuenta lo que llevas en la mano", "Only what is in your hand counts")
    } else {
        language.pick("Mochila", "Bag")
    }
    .into();
    (!list.is_empty()).then(|| {
        Shortcut::letter('i', language.pick("mochila", "bag"), Intent::Choose(Choices { title, list }))
    })
}

fn ending(game: &Gamebook, outcome: Outcome, language: Language) -> Row {
    match game.ending_reached().map(|ending| game.book.ending_name(ending, language)) {
        Some(title) if outcome == Outcome::Won => {
            Row::new(Tone::Good, title, language.pick("¡Has ganado!", "You have won!"))
        }
        Some(title) if game.book.endings().count() == 1 => Row::new(Tone::Treasure, title, ""),
        Some(title) => {
            Row::new(Tone::Treasure, title, language.pick("Hay otros finales.", "There are other endings."))
        }
        None if game.hero.is_dead() => Row::new(Tone::Bad, language.pick("Has muerto", "You have died"), ""),
        None => Row::new(Tone::Bad, language.pick("No hay forma de seguir", "There is no way on"), ""),
    }
}

fn help(book: &Book, language: Language) -> String {
    let reading = tr!(
        language,
        "Lee, y elige qué haces. El menú recuerda los finales que has encontrado.",
        "Read, and choose what you do. The menu remembers the endings that you have found."
    );
    let fights = (book.has_hero() && book.has_sums).then(|| {
        tr!(
            language,
            "En un combate, cada suma que aciertas dobla tu golpe o para la mitad del suyo. La tecla a acierta las que queden.",
            "In a fight, each sum that you get right doubles your blow or parries half of theirs. The key a does those that are left."
        )
    });
    let bag = book.has_hero().then(|| {
        tr!(
            language,
            "De la mochila solo cuenta lo que llevas en la mano: cámbialo con i.",
            "Of your bag, only what is in your hand counts: change it with i."
        )
    });
    [Some(reading), fights, bag].into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
