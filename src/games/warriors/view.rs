//! A run on the full screen.

use super::board::{Place, Seen};
use super::event::Event;
use super::fight::Fight;
use super::{Hero, Warriors};
use crate::engine::view::{
    Ask, Choice, Choices, Intent, Map, MapStyle, Node, Panel, Row, Shortcut, Spot, View,
};
use crate::engine::{
    Dice, Direction, Game, Language, Look, Page, Presenter, Tone, Wording, capitalized, say, tr,
};

pub const TITLE: &str = "Warriors";

pub struct WarriorsView;

impl Presenter<Warriors> for WarriorsView {
    fn view(&mut self, game: &Warriors, language: Language) -> View {
        let (hero, number, cleared) = (&game.hero, game.map, game.gains().maps);
        let (mut panels, mut shortcuts) = (vec![sheet(hero, language)], Vec::new());
        let ask = match &game.fight {
            _ if game.life == 0 => Ask::Ending(Row::new(
                Tone::Bad,
                language.pick("Has caído", "You have fallen"),
                tr!(language, "mapas superados: {cleared}", "maps cleared: {cleared}"),
            )),
            Some(fight) => {
                panels.insert(0, enemy(fight, language));
                Ask::Choices(blows(game, fight, language))
            }
            None => {
                let arrow = |side: Direction| {
                    Shortcut::arrow(side, intent(game, side.letter(language), language), language)
                };
                shortcuts.extend(Direction::ALL.map(arrow));
                Ask::Choices(Choices { title: String::new(), list: Vec::new() })
            }
        };
        View {
            hero: hero.name.to_string(),
            place: tr!(language, "Mapa {number}", "Map {number}").into(),
            status: vec![
                Row::life(language.pick("Vida", "Life"), game.life, hero.max_life()),
                Row::gauge(Tone::Title, language.pick("Maná", "Mana"), game.mana, hero.max_mana()),
            ],
            map: Some(board(game, language)),
            panels,
            shortcuts,
            help: help(language),
            ..View::new(TITLE, ask)
        }
    }

    fn tell(&self, event: &Event<'_>, page: &mut Page) {
        match *event {
            Event::Enemy { enemy } => {
                let name = enemy.kind.name(page.language);
                say!(page, Bad, "¡Un {name} te cierra el paso!", "The {name} bars your way!");
            }
            Event::Hero { .. }
            | Event::Map { .. }
            | Event::Round { .. }
            | Event::Spells { .. }
            | Event::GameOver(_) => {}
            _ => Warriors::narrate(event, page),
        }
    }

    fn again(&self, first: &Warriors, dice: &mut Dice) -> Warriors {
        let Hero { name, class, .. } = &first.hero;
        // A resumed hero has gains from the last run, which a guest does not keep.
        let hero =
            if first.gains().experience > 0 { Hero::new(name.clone(), *class) } else { first.hero.clone() };
        Warriors::new(hero, None, dice)
    }
}

/// Offers an answer, or says why the game would refuse it.
fn intent(game: &Warriors, answer: &str, language: Language) -> Intent {
    let Err(refusal) = game.parse(answer) else { return Intent::answer(answer) };
    let mut page = Page::new(language, Look::Drawn);
    game.explain(&refusal, &mut page);
    Intent::Refused(page.text().trim_end().to_owned())
}

fn board(game: &Warriors, language: Language) -> Map {
    let spot = |Place { row, column }| Spot { row: row as i32, column: column as i32 };
    let look = |seen| match seen {
        Seen::Player => Row::new(
            if game.fight.is_some() { Tone::Bad } else { Tone::Title },
            "@",
            language.pick("tú", "you"),
        ),
        Seen::Visited => Row::new(Tone::Good, "·", language.pick("visitada", "visited")),
        Seen::Unknown => Row::new(Tone::Aside, "■", language.pick("oculta", "hidden")),
    };
    let node =
        |place| Node::new(spot(place), Row { note: String::new(), ..look(game.board.seen(place)) }, false);
    let (rows, columns) = game.board.size();
    Map {
        style: MapStyle::Places,
        nodes: game.board.places().flatten().map(node).collect(),
        links: Vec::new(),
        player: spot(game.board.player()),
        corners: (Spot { row: 0, column: 0 }, spot(Place { row: rows - 1, column: columns - 1 })),
        legend: [Seen::Player, Seen::Visited, Seen::Unknown].map(look).into(),
        ..Map::default()
    }
}

fn blows(game: &Warriors, fight: &Fight, language: Language) -> Choices {
    let attack = Choice::new(
        Row::new(Tone::Normal, language.pick("Atacar", "Attack"), language.pick("gratis", "free")),
        Intent::answer("A"),
    );
    let spells = (1..).zip(&fight.spells).map(|(number, &spell)| {
        let (element, damage, cost) = (capitalized(spell.element.name(language)), spell.damage, spell.cost);
        let (tone, text) = if fight.enemy.resists(spell) {
            (Tone::Aside, tr!(language, "{element}: es inmune", "{element}: it is immune"))
        } else {
            (Tone::Normal, tr!(language, "{element}: +{damage} de daño", "{element}: +{damage} damage"))
        };
        let lack = || {
            Intent::Refused(
                tr!(language, "No te queda maná para ese hechizo.", "You lack the mana for that spell.")
                    .into(),
            )
        };
        Choice::new(
            Row::new(tone, &text, tr!(language, "{cost} de maná", "{cost} mana")),
            if cost > game.mana { lack() } else { Intent::answer(format_args!("U {number}")) },
        )
    });
    Choices {
        title: language.pick("Tu turno", "Your turn").into(),
        list: std::iter::once(attack).chain(spells).collect(),
    }
}

fn enemy(Fight { enemy, .. }: &Fight, language: Language) -> Panel {
    let immunities: Vec<_> = enemy.immunities.iter().map(|element| element.name(language)).collect();
    let mut rows = vec![
        Row::gauge(Tone::Bad, language.pick("Vida", "Life"), enemy.life, enemy.max_life),
        Row::gauge(Tone::Title, language.pick("Maná", "Mana"), enemy.mana, enemy.max_mana),
        Row::new(Tone::Normal, language.pick("Ataque", "Attack"), enemy.attack),
    ];
    rows.extend(
        (!immunities.is_empty())
            .then(|| Row::new(Tone::Normal, language.pick("Inmune a", "Immune to"), immunities.join(", "))),
    );
    Panel::new(capitalized(enemy.kind.name(language)), rows)
}

fn sheet(hero: &Hero, language: Language) -> Panel {
    let (class, level) = (capitalized(hero.class.name(language)), hero.level);
    let experience = hero.next_level().map(|price| {
        Row::gauge(Tone::Treasure, language.pick("Experiencia", "Experience"), hero.experience, price)
    });
    let main = hero.class.main_attribute();
    let figures = [
        Row::new(
            Tone::Normal,
            &format!("{} ({})", language.pick("Ataque", "Attack"), main.name(language)),
            hero.attack(),
        ),
        Row::new(Tone::Normal, language.pick("Defensa", "Guard"), hero.guard()),
        Row::new(Tone::Normal, language.pick("Inmune a", "Immune to"), hero.class.immunity().name(language)),
    ];
    Panel::new(
        tr!(language, "{class} de nivel {level}", "{class}, level {level}"),
        experience.into_iter().chain(figures).collect(),
    )
}

fn help(language: Language) -> String {
    tr!(
        language,
        "Una casilla oculta guarda el portal al mapa siguiente, que es más difícil. Otras esconden un santuario, que te cura, o un enemigo. Llega tan lejos como puedas.\n\n\
         De un combate no se huye. Atacar no cuesta nada. Un hechizo suma su daño a tu ataque, gasta maná y sirve una sola vez; cada combate trae hechizos nuevos.\n\n\
         Cruzar un portal no se puede deshacer.",
        "One hidden cell holds the portal to the next map, which is harder. Others hide a sanctuary, which heals you, or an enemy. Get as far as you can.\n\n\
         There is no fleeing a fight. Attacking costs nothing. A spell adds its damage to your attack, spends mana and works once; each fight brings new spells.\n\n\
         Crossing a portal can't be undone."
    )
    .into()
}
