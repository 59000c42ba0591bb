//! The labyrinth on the full screen.

mod actions;
mod map;
mod room_spots;

use self::room_spots::RoomSpots;
use super::event::Event;
use super::state::Ending;
use super::things::{BAG_SLOTS, DIAMOND_WORTH, Item};
use super::words::counted;
use super::{Labyrinth, load};
use crate::engine::view::{Ask, Intent, Panel, Row, Spot, View};
use crate::engine::{Dice, Language, Page, Presenter, Tone, Wording, say, tr};

pub struct LabyrinthView {
    layout: RoomSpots,
    is_builtin: bool,
}

impl LabyrinthView {
    pub fn new(game: &Labyrinth, world: &str) -> Self {
        Self { layout: RoomSpots::new(&game.maze), is_builtin: world == load::BUILTIN_NAME }
    }
}

pub fn title(language: Language) -> &'static str {
    language.pick("El laberinto de los troles", "The Troll Labyrinth")
}

impl Presenter<Labyrinth> for LabyrinthView {
    fn view(&mut self, game: &Labyrinth, language: Language) -> View {
        let (room, bag) = (game.player.room, game.bag());
        // A walk of many rooms is one key, but it passes only through rooms that are placed already.
        self.layout.explore(&game.maze, room);
        let (ask, shortcuts) = match (game.ending, game.points()) {
            (Some(ending), score) => (
                Ask::ending(
                    ending == Ending::Escaped,
                    &tr!(language, "{score} puntos", "{score} points"),
                    language,
                ),
                Vec::new(),
            ),
            (None, _) => (
                Ask::Choices(actions::choices(game, &self.layout, language)),
                actions::shortcuts(game, &self.layout, language),
            ),
        };
        let tools = bag.present().filter_map(|(item, count)| {
            let purpose = match item {
                Item::Potion => language.pick("contra hachazos", "against axes"),
                Item::Gold | Item::Diamond => return None,
                Item::Key => language.pick("para toda puerta", "for every door"),
                Item::Axe => language.pick("contra troles", "against trolls"),
            };
            Some(Row::new(Tone::Normal, &counted(item, count, language), purpose))
        });
        let used = bag.slots_used();
        View {
            place: tr!(language, "Sala {room}", "Room {room}").into(),
            status: vec![
                Row::new(Tone::Treasure, language.pick("Oro", "Gold"), bag.gold),
                Row::new(Tone::Treasure, language.pick("Diamantes", "Diamonds"), bag.diamonds),
                Row::new(Tone::Good, language.pick("Puntos", "Points"), bag.worth()),
            ],
            map: Some(map::draw(game, &self.layout, language)),
            panels: vec![Panel::new(
                tr!(language, "Mochila {used}/{BAG_SLOTS}", "Bag {used}/{BAG_SLOTS}"),
                tools.collect(),
            )],
            shortcuts,
            help: help(language),
            ..View::new(title(language), ask)
        }
    }

    fn tell(&self, event: &Event<'_>, page: &mut Page) {
        match *event {
            Event::Welcome => say!(
                page,
                "Encuentra la salida con todo el tesoro que puedas. Cuidado con los troles: su hacha te lo quita todo, salvo que lleves una poción.",
                "Find the way out with all the treasure that you can. Mind the trolls: their axe costs you all of it, unless you carry a potion."
            ),
            Event::Entered { room, .. } => say!(page, Title, "Sala {room}", "Room {room}"),
            Event::DoorOpened { .. } => say!(
                page,
                Good,
                "Abres la puerta y te guardas la llave.",
                "You unlock the door and keep the key."
            ),
            Event::Room(_) | Event::Bag { .. } | Event::Approached { .. } => {}
            _ => Labyrinth::narrate(event, page),
        }
    }

    fn stops_travel(&self, event: &Event<'_>) -> bool {
        matches!(
            event,
            Event::TrollArrived { .. }
                | Event::TrollArmed { .. }
                | Event::AxeBlocked { .. }
                | Event::AxeHit { .. }
        )
    }

    fn route(&self, game: &Labyrinth, destination: Spot, _: Language) -> Option<Intent> {
        let known = map::known(game, |door| !door.locked || game.bag().keys > 0);
        let end = known.keys().copied().find(|&room| self.layout.spot(room) == Some(destination));
        let steps = std::iter::successors(end.and_then(|room| known[&room]), |(from, _)| known[from]);
        let commands = |(from, letter)| {
            actions::go_through(letter, game.maze[from].door(letter).is_some_and(|door| door.locked))
        };
        let steps = steps.collect::<Vec<_>>().into_iter().rev();
        let answers: Vec<_> = steps.flat_map(commands).map(|command| command.to_string()).collect();
        (!answers.is_empty()).then_some(Intent::Walk(answers))
    }

    /// A save holds its maze only as the player left it, so only the built-in one can be had afresh.
    fn again(&self, first: &Labyrinth, dice: &mut Dice) -> Labyrinth {
        let builtin = self.is_builtin.then(|| load::maze(&load::builtin()).ok()).flatten();
        builtin.map_or_else(|| first.clone(), |(maze, _)| Labyrinth::new(maze, dice))
    }
}

fn help(language: Language) -> String {
    tr!(
        language,
        "Sal del laberinto con todo el tesoro que puedas: un diamante vale {DIAMOND_WORTH} monedas.\n\n\
         Los troles se mueven cuando tú cambias de sala, y no te dejan coger tesoro. Si uno te lanza un hacha lo pierdes todo, salvo que gastes una poción. Un hacha tuya lo mata.\n\n\
         En la mochila caben {BAG_SLOTS} llaves, hachas y pociones. Si cierras una puerta y te quedas sin camino, pierdes. Con t, o con un clic en el mapa, vas a una sala conocida.",
        "Leave the labyrinth with all the treasure that you can: a diamond is worth {DIAMOND_WORTH} coins.\n\n\
         Trolls move when you change room, and keep you from taking treasure. If one throws an axe you lose it all, unless you spend a potion. An axe of yours slays one.\n\n\
         The bag holds {BAG_SLOTS} keys, axes and potions. If you lock a door and have no way left, you lose. With t, or a click on the map, you walk to a known room."
    )
    .into()
}
