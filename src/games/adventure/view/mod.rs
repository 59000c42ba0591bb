//! The adventure and its quests on the full screen.

mod hero;
mod map;
mod room;
mod sight;

use std::sync::Arc;

use super::load::builtin::{self, Builtin};
use super::rules::StyledEvent;
use super::wording::{amounts, narrate_story};
use super::world::Sight;
use super::{Action, Adventure, Coins, Ending, Event, Motor, Phase, Story};
use crate::engine::save::WorldLabel;
use crate::engine::view::{Ask, Route, Row, Spot, View};
use crate::engine::{Dice, Game, Hint, Language, Page, Presenter, Seed, Tone, say, tr};

pub struct AdventureView {
    world: WorldLabel,
    /// The screen tells every world as a story, so one that has none gets this.
    words: Story,
}

/// A game, and the words to show it in.
#[derive(Clone, Copy)]
struct Scene<'a> {
    game: &'a Adventure,
    story: &'a Story,
    language: Language,
}

impl<'a> Scene<'a> {
    fn form(self, name: &'a str) -> &'a str {
        self.story.glossary.form(name, self.language)
    }
}

impl AdventureView {
    pub fn new(world: &WorldLabel, motor: &Motor) -> Self {
        Self { world: world.clone(), words: builtin::words(world, motor) }
    }

    fn scene<'a>(&'a self, game: &'a Adventure, language: Language) -> Scene<'a> {
        Scene { game, story: game.motor().story().unwrap_or(&self.words), language }
    }

    fn title(&self, scene: Scene<'_>) -> String {
        let title = Some(&**scene.story.title.get(scene.language)).filter(|title| !title.is_empty());
        title.unwrap_or(self.world.name()).to_owned()
    }
}

impl Presenter<Adventure> for AdventureView {
    fn view(&mut self, game: &Adventure, language: Language) -> View {
        let scene = self.scene(game, language);
        let (hero, title) = (game.hero(), self.title(scene));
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
            Phase::Fight | Phase::Loot | Phase::Move => Ask::Choices(room::choices(scene)),
        };
        let can_move = matches!(game.phase(), Phase::Loot | Phase::Move) && game.room() != game.motor().exit;
        let neighbours = game.sight().filter(|_| can_move).map(|neighbour| sight::panel(scene, &neighbour));
        View {
            hero: hero.name.to_string(),
            place: scene.form(&game.motor().grid[game.room()].description).to_owned(),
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
            map: game.outcome().is_none().then(|| map::draw(scene)),
            panels: neighbours.chain([room::bag(scene)]).collect(),
            shortcuts: room::shortcuts(scene),
            help: help(game, language),
            ..View::new(title, ask)
        }
    }

    fn tell(&self, styled: &StyledEvent<'_>, page: &mut Page) {
        let story = styled.story.unwrap_or(&self.words);
        match styled.event {
            Event::Intro { .. } => {
                let paragraphs: Vec<&str> =
                    story.intro.get(page.language).iter().map(|paragraph| &**paragraph).collect();
                page.put(&paragraphs.join("\n\n"));
            }
            Event::Room { description, .. } => {
                page.heading(story.glossary.form(description, page.language));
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
            _ => narrate_story(&styled.event, story, page),
        }
    }

    fn stops_travel(&self, styled: &StyledEvent<'_>) -> bool {
        matches!(styled.event, Event::TrapSprung { .. } | Event::Stuck)
    }

    /// An arrow leaves the loot and moves, so a hint to stop looting would not say where to go.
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
        let (motor, form) = (game.motor(), |name| self.scene(game, language).form(name));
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
        map::route(self.scene(game, language), destination)
    }

    /// A plain world's save leaves out what was slain and taken, so only a built-in one can be had afresh.
    fn again(&self, first: &Adventure, _: &mut Dice) -> Adventure {
        if first.motor().written.is_some() || !first.phase().has_hero() {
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
        "Reach the exit, X, with as many coins as you can. In each room you fight, pass its traps, and take what fits in your bag. A fight has no dice: it costs what you are styled. Traps can spring each time that you come in."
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
    format!("{goal}{}{travel}", if game.motor().conventions.sight == Sight::Nothing { "" } else { &quest })
}
