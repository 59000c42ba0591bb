//! The adventure and its quests on the full screen.

mod floor;
mod help;
mod hero;
mod map;
mod room;
mod sight;
mod status;
#[cfg(test)]
mod tests;
mod travel;

use std::sync::Arc;

use self::status::Status;
use super::explain::Target;
use super::load::builtin::{self, Builtin};
use super::wording::deeds::Words;
use super::wording::map::mark;
use super::wording::{self, StyledEvent, amounts, hint, narrate_story};
use super::world::Place;
use super::{Adventure, Ending, Event, Motor, Phase, Story};
use crate::engine::save::WorldLabel;
use crate::engine::view::{Ask, Choice, Choices, Intent, MarkKind, Row, Spot, View};
use crate::engine::{Dice, Game, Hint, Language, Page, Presenter, Tone, say, tr};

pub struct AdventureView {
    world: WorldLabel,
    /// The screen tells every world as a story, so one that has none gets this.
    words: Story,
    status: Status,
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
        Self { world: world.clone(), words: builtin::words(world, motor), status: Status::default() }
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
        self.view_round(game, None, language)
    }

    fn view_round(&mut self, game: &Adventure, spot: Option<Spot>, language: Language) -> View {
        let motor = game.motor();
        let scene = Scene { game, story: motor.story().unwrap_or(&self.words), language };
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
        let centre = spot.unwrap_or(wording::map::spot(motor.grid[game.room()].cell));
        let floors = &motor.floors.all;
        let floor = floors.iter().rfind(|floor| floor.top as i32 <= centre.row);
        let bag = room::bag(scene);
        let (map, panels) = match floor {
            // An ending has the whole page, for its story.
            _ if game.outcome().is_some() => (None, Vec::from_iter(bag)),
            Some(floor) => {
                let panels = floor::legend(scene, floor).into_iter().chain(bag);
                (Some(floor::draw(scene, floor, centre)), panels.collect())
            }
            None => {
                let can_move = game.phase() != Phase::Fight && game.room() != game.motor().exit;
                let neighbours =
                    game.sight().filter(|_| can_move).map(|neighbour| sight::panel(scene, &neighbour));
                (Some(map::draw(scene)), neighbours.chain(bag).collect())
            }
        };
        let place = match floor {
            Some(floor) if floors.len() > 1 => {
                format!("{} ({}/{})", scene.translate(&floor.name), floor.number, floors.len())
            }
            _ => scene.translate(&motor.grid[game.room()].description).to_owned(),
        };
        View {
            hero: hero.name.to_string(),
            place,
            status: self.status.rows(scene),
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
                wording::byline(author, page);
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
            Event::Greeting { .. }
            | Event::Hero { .. }
            | Event::Heroes { .. }
            | Event::Monsters { .. }
            | Event::Items { .. }
            | Event::Exits { .. }
            | Event::Sight { .. }
            | Event::Shop { .. }
            | Event::Bag { .. } => {}
            _ => narrate_story(&styled.event, story, page),
        }
    }

    fn stops_travel(&self, styled: &StyledEvent<'_>) -> bool {
        matches!(
            styled.event,
            Event::TrapSprung { .. }
                | Event::Fought { .. }
                | Event::DoorOpened { .. }
                | Event::Paid { .. }
                | Event::Bought { .. }
                | Event::Stuck
        )
    }

    fn offer(&self, game: &Adventure, hint: &Hint, language: Language) -> Option<Choices> {
        let (motor, target) = (game.motor(), Target::of(&game.with_secrets_known(), &hint.plan)?);
        let story = Some(self.scene(game, language).story);
        let (deed, reason) =
            hint::target(&target, Words { motor, story, language, shown: Some(game.room()) });
        let score =
            amounts::score(motor.settings.goal.thousandths((hint.score? * 1000.0).round() as u64), language);
        let score = tr!(language, "Las pistas te llevan a {score}.", "The hints lead to {score}.");
        let way = target.way.iter().map(|&room| mark(motor, room, MarkKind::Way));
        let marks: Vec<_> = way.chain([mark(motor, target.step.room, MarkKind::Better)]).collect();
        // A floor in fog stays out of sight.
        let is_in_sight = game.has_seen(target.step.room) && !motor.floors.all.is_empty();
        let spot = marks.last().map(|mark| mark.spot).filter(|_| is_in_sight);
        let choice = Choice::new(Row::new(Tone::Good, &deed, ""), Intent::Walk(target.answers));
        let list = vec![Choice { detail: format!("{reason}\n{score}").trim().into(), spot, marks, ..choice }];
        Some(Choices { title: language.pick("Pista", "Hint").into(), list })
    }

    fn advise(&self, _: &Adventure, hint: &Hint, page: &mut Page) {
        if hint.answer.is_none() && hint.proven {
            page.clear();
            say!(
                page,
                Bad,
                "Desde aquí no hay victoria segura. Rebobina con z, o prueba suerte.",
                "There is no sure win from here. Rewind with z, or try your luck."
            );
        }
    }

    fn route(&self, game: &Adventure, destination: Spot, language: Language) -> Option<Intent> {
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
