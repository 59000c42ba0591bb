//! The adventure and its quests on the full screen.

mod hero;
mod map;
mod room;
mod sight;

use std::sync::Arc;

use super::builtin::Builtin;
use super::event::{Event, Told};
use super::wording::amounts;
use super::{Action, Adventure, Coins, Ending, Phase};
use crate::engine::save::WorldLabel;
use crate::engine::view::{Ask, Route, Row, Spot, View};
use crate::engine::{Dice, Game, Hint, Language, Page, Presenter, Seed, Tone, Wording, say, tr};

pub struct AdventureView {
    world: WorldLabel,
}

impl AdventureView {
    pub fn new(world: &WorldLabel) -> Self {
        Self { world: world.clone() }
    }

    fn title(&self, game: &Adventure, language: Language) -> String {
        let title = game.story().map(|story| &**story.title.get(language)).filter(|title| !title.is_empty());
        title.unwrap_or(self.world.name()).to_owned()
    }
}

impl Presenter<Adventure> for AdventureView {
    fn view(&mut self, game: &Adventure, language: Language) -> View {
        let (hero, title) = (game.hero(), self.title(game, language));
        let ask = match game.phase() {
            Phase::Name | Phase::Hero | Phase::Points(_) => {
                return View {
                    hero: hero.name.to_string(),
                    help: help(game, language),
                    ..View::new(title, hero::ask(game, language))
                };
            }
            Phase::Over(Ending::Escaped) => {
                Ask::ending(true, &amounts::coins(hero.coins, language), language)
            }
            Phase::Over(_) => Ask::ending(false, "", language),
            Phase::Fight | Phase::Loot | Phase::Move => Ask::Choices(room::choices(game, language)),
        };
        let can_move = matches!(game.phase(), Phase::Loot | Phase::Move) && game.room() != game.motor().exit;
        let neighbours =
            game.sight().filter(|_| can_move).map(|neighbour| sight::panel(game, &neighbour, language));
        View {
            hero: hero.name.to_string(),
            place: game.form(&game.motor().grid[game.room()].description, language).to_owned(),
            status: vec![
                Row::new(
                    if hero.stats.life * 4 <= hero.initial.life { Tone::Bad } else { Tone::Good },
                    language.pick("Vida", "Life"),
                    hero.stats.life.max(0),
                ),
                Row::new(Tone::Normal, language.pick("Ataque", "Attack"), hero.stats.attack),
                Row::new(Tone::Normal, language.pick("Defensa", "Defence"), hero.stats.defence),
                Row::new(
                    Tone::Treasure,
                    language.pick("Monedas", "Coins"),
                    amounts::figure(hero.coins, language),
                ),
            ],
            // An ending has the whole page, for its story.
            map: game.outcome().is_none().then(|| map::draw(game, language)),
            panels: neighbours.chain([room::bag(game, language)]).collect(),
            shortcuts: room::shortcuts(game, language),
            help: help(game, language),
            ..View::new(title, ask)
        }
    }

    fn tell(&self, told: &Told<'_>, page: &mut Page) {
        match told.event {
            Event::Intro { text, .. } => {
                let paragraphs: Vec<&str> =
                    text.get(page.language).iter().map(|paragraph| &**paragraph).collect();
                page.put(&paragraphs.join("\n\n"));
            }
            Event::Room { description, .. } => {
                page.heading(
                    told.story.map_or(description, |story| story.glossary.form(description, page.language)),
                );
            }
            Event::Stuck => say!(
                page,
                Bad,
                "Ya no puedes ganar: no te queda al alcance ninguna llave, mejora ni combate posible. Vuelve atrás con u.",
                "You can no longer win: no key, bonus or fight that you could win is within reach. Go back with u."
            ),
            Event::Greeting { .. }
            | Event::Hero { .. }
            | Event::Heroes { .. }
            | Event::Monsters { .. }
            | Event::Items { .. }
            | Event::Exits { .. }
            | Event::Sight { .. }
            | Event::Bag { .. } => {}
            _ => Adventure::narrate(told, page),
        }
    }

    /// An arrow leaves the loot and moves, so a hint to stop looting would not say where to go.
    fn stops_travel(&self, told: &Told<'_>) -> bool {
        matches!(told.event, Event::TrapSprung { .. } | Event::Stuck)
    }

    fn after_partial_answer(&self, game: &Adventure, hint: &Hint) -> Option<Adventure> {
        let action =
            game.parse(hint.answer.as_ref()?).ok().filter(|action| *action == Action::StopLooting)?;
        let mut moving = game.clone();
        // Leaving the loot rolls no dice.
        moving.apply(&action, &mut Dice::new(Seed(0)), &mut |_| {});
        (moving.phase() == Phase::Move).then_some(moving)
    }

    fn advise(&self, game: &Adventure, hint: &Hint, page: &mut Page) {
        let language = page.language;
        let (Some(answer), Some(score)) = (&hint.answer, hint.score) else {
            if hint.proven {
                page.clear();
                say!(
                    page,
                    Bad,
                    "Desde aquí no hay victoria segura. Vuelve atrás con u, o prueba suerte.",
                    "There is no sure win from here. Go back with u, or try your luck."
                );
            }
            return;
        };
        let Ok(action) = game.parse(answer) else { return };
        let (motor, form) = (game.motor(), |name| game.form(name, language));
        let step = match action {
            Action::Attack(monster) => {
                format!("{} {}", language.pick("ataca:", "fight:"), form(&motor.monsters[monster].name))
            }
            Action::Take(item) => {
                format!("{} {}", language.pick("coge:", "take:"), form(&motor.items[item].description))
            }
            Action::Drop(item) => format!(
                "{} {}",
                language.pick("suelta (d):", "drop (d):"),
                form(&motor.items[item].description)
            ),
            Action::Enter(room) => {
                let arrow = game.exits().find(|&(_, next)| next == room).map_or("", |(side, _)| side.arrow());
                format!("{} {arrow}", language.pick("ve", "go"))
            }
            Action::StopLooting => tr!(language, "sal ya", "leave now").into(),
            Action::Name(_) | Action::Hero(_) | Action::Points(..) => return,
        };
        let coins = amounts::coins(Coins((score * 1000.0).round() as u64), language);
        page.clear();
        say!(
            page,
            Good,
            "Pista: {step}. Las pistas te llevan a {coins}.",
            "Hint: {step}. The hints lead to {coins}."
        );
    }

    fn route(&self, game: &Adventure, destination: Spot, language: Language) -> Option<Route> {
        map::route(game, destination, language)
    }

    /// A plain world's save leaves out what was slain and taken, so only a built-in one can be had afresh.
    fn again(&self, first: &Adventure, _: &mut Dice) -> Adventure {
        if first.is_quest() || !first.phase().has_hero() {
            return Adventure::new(Arc::clone(&first.motor));
        }
        let loaded = Builtin::named(&self.world).and_then(|world| world.loader().load().ok());
        loaded.map_or_else(|| first.clone(), |(loaded, _)| Adventure::new(Arc::new(loaded.motor)))
    }
}

fn help(game: &Adventure, language: Language) -> String {
    let goal = tr!(
        language,
        "Llega a la salida, X, con todas las monedas que puedas. En cada sala luchas, pasas sus trampas y coges lo que quepa en la mochila. Un combate no tiene dados: cuesta lo que se anuncia. Las trampas vuelven a saltar cada vez que entras.",
        "Reach the exit, X, with as many coins as you can. In each room you fight, pass its traps, and take what fits in your bag. A fight has no dice: it costs what you are told. Traps can spring each time that you come in."
    );
    let quest = tr!(
        language,
        "\n\nVes lo que hay en las salas vecinas. Una puerta gasta una llave. Las mejoras abaratan los combates siguientes, así que el orden importa.",
        "\n\nYou see what the next rooms hold. A door spends a key. Bonuses make later fights cheaper, so the order matters."
    );
    let travel = tr!(
        language,
        "\n\nCon t, o con un clic en el mapa, vuelves a una sala visitada.",
        "\n\nWith t, or a click on the map, you walk back to a visited room."
    );
    format!("{goal}{}{travel}", if game.is_quest() { &quest } else { "" })
}
