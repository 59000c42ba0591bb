//! The adventure and its quests on the full screen.

mod floor;
mod help;
mod hero;
mod map;
mod room;
mod sight;
mod travel;

use std::sync::Arc;

use super::load::builtin::{self, Builtin};
use super::wording::{StyledEvent, amounts, narrate_story, things};
use super::world::Place;
use super::{Action, Adventure, Ending, Event, Goal, Motor, Phase, Story};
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
    fn translate<'n>(self, name: &'n str) -> &'n str
    where
        'a: 'n,
    {
        self.story.glossary.translate(name, self.language)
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
                    help: help::text(game, language),
                    // A list of one hero is no choice.
                    follow_up: Vec::from_iter((game.motor().heroes().len() == 1).then(|| "1".to_owned())),
                    ..View::new(title, hero::ask(game, language))
                };
            }
            Phase::Over(Ending::Escaped) => {
                Ask::ending(true, &amounts::score(game.present_score(), language), language)
            }
            Phase::Over(_) => Ask::ending(false, "", language),
            Phase::Fight | Phase::Loot | Phase::Move => Ask::Choices(room::choices(scene)),
        };
        let (floor, bag) = (game.motor().floors.of(game.room()), room::bag(scene));
        let (map, panels) = match floor {
            // An ending has the whole page, for its story.
            _ if game.outcome().is_some() => (None, Vec::from_iter(bag)),
            Some(floor) => (
                Some(floor::draw(scene, floor)),
                bag.into_iter().chain(floor::legend(scene, floor)).collect(),
            ),
            None => {
                let can_move = game.phase() != Phase::Fight && game.room() != game.motor().exit;
                let neighbours =
                    game.sight().filter(|_| can_move).map(|neighbour| sight::panel(scene, &neighbour));
                (Some(map::draw(scene)), neighbours.chain(bag).collect())
            }
        };
        let name = scene.translate(&game.motor().grid[game.room()].description);
        let floors = game.motor().floors.all.len();
        View {
            hero: hero.name.to_string(),
            place: floor
                .filter(|_| floors > 1)
                .map_or(name.to_owned(), |floor| format!("{name} ({}/{floors})", floor.number)),
            status: status(game, language),
            map,
            panels,
            shortcuts: room::shortcuts(scene),
            help: help::text(game, language),
            ..View::new(title, ask)
        }
    }

    fn tell(&self, styled: &StyledEvent<'_>, page: &mut Page) {
        let story = styled.motor.story().unwrap_or(&self.words);
        match styled.event {
            Event::Intro { author, .. } => {
                super::wording::byline(author, page);
                let paragraphs: Vec<&str> =
                    story.intro.get(page.language).iter().map(|paragraph| &**paragraph).collect();
                page.put(&paragraphs.join("\n\n"));
            }
            Event::Room { place: Place { floor: None, .. }, description }
            | Event::Floor { name: description, .. } => {
                page.heading(story.glossary.translate(description, page.language));
            }
            Event::Stuck => say!(
                page,
                Bad,
                "Ya no puedes ganar: no te queda al alcance ninguna llave, mejora ni combate posible. Rebobina con z.",
                "You can no longer win: no key, bonus or fight that you could win is within reach. Rewind with z."
            ),
            Event::Shop { shop, prices_left, .. } => {
                let (name, prices) = (
                    story.glossary.translate(&shop.name, page.language),
                    things::shop_prices(prices_left, page.language),
                );
                page.line(Tone::Treasure, format_args!("{name}: {prices}."));
            }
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
                    "Desde aquí no hay victoria segura. Rebobina con z, o prueba suerte.",
                    "There is no sure win from here. Rewind with z, or try your luck."
                );
            }
            return;
        };
        let Ok(action) = game.parse(answer) else { return };
        let (motor, translate) = (game.motor(), |name| self.scene(game, language).translate(name));
        let step = match action {
            Action::Attack(monster) => {
                format!("{} {}", language.pick("ataca:", "fight:"), translate(&motor.monsters[monster].name))
            }
            Action::Take(item) => {
                format!("{} {}", language.pick("coge:", "take:"), translate(&motor.items[item].description))
            }
            Action::Drop(item) => format!(
                "{} {}",
                language.pick("suelta (d):", "drop (d):"),
                translate(&motor.items[item].description)
            ),
            Action::Enter(room) => {
                let arrow = game.exits().find(|&(_, next)| next == room).map_or("", |(side, _)| side.key());
                format!("{} {arrow}", language.pick("ve", "go"))
            }
            Action::Buy(offer) => format!("{} {}", language.pick("compra la oferta", "buy offer"), offer + 1),
            Action::StopLooting => tr!(language, "sal ya", "leave now").into(),
            Action::Name(_) | Action::Hero(_) | Action::Points(..) => return,
        };
        let coins =
            amounts::score(motor.settings.goal.thousandths((score * 1000.0).round() as u64), language);
        page.clear();
        say!(
            page,
            Good,
            "Pista: {step}. Las pistas te llevan a {coins}.",
            "Hint: {step}. The hints lead to {coins}."
        );
    }

    fn route(&self, game: &Adventure, destination: Spot, language: Language) -> Option<Route> {
        travel::route(self.scene(game, language), destination)
    }

    /// A plain world's save leaves out what was slain and taken, so only a built-in one can be had afresh.
    fn again(&self, first: &Adventure, _: &mut Dice) -> Adventure {
        if first.motor().source_files.is_some() || !first.phase().has_hero() {
            return Adventure::new(Arc::clone(&first.motor));
        }
        let loaded = Builtin::named(&self.world).and_then(|world| world.loader().load().ok());
        loaded.map_or_else(|| first.clone(), |(loaded, _)| Adventure::new(Arc::new(loaded.motor)))
    }
}

fn status(game: &Adventure, language: Language) -> Vec<Row> {
    let (hero, motor) = (game.hero(), game.motor());
    let life_tone = if hero.stats.life <= hero.initial.life / 4 { Tone::Bad } else { Tone::Good };
    let mut rows = vec![
        Row::new(life_tone, language.pick("Vida", "Life"), hero.stats.life.max(0)),
        Row::new(Tone::Normal, language.pick("Ataque", "Attack"), hero.stats.attack),
        Row::new(Tone::Normal, language.pick("Defensa", "Defence"), hero.stats.defence),
    ];
    if !motor.floors.shops.is_empty() || game.gold() > 0 {
        rows.push(Row::new(Tone::Treasure, language.pick("Oro", "Gold"), game.gold()));
    }
    if motor.settings.goal == Goal::Coins {
        rows.push(Row::new(
            Tone::Treasure,
            language.pick("Monedas", "Coins"),
            amounts::figure(hero.coins, language),
        ));
    }
    rows
}
