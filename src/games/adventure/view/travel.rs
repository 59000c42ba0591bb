//! Moving by one key: a step, a walk to a place, or the stairs.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Scene, floor};
use crate::engine::view::{Choice, Choices, Intent, Key, Row, Shortcut, Spot};
use crate::engine::{Direction, Language, Tone, tr};
use crate::games::adventure::rules::{Sighting, Stop, Thing, all_answer, no_item};
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::wording::things::{self, Label};
use crate::games::adventure::wording::{map, refusal};
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Adventure, Id, IdSet, Phase, Sala, Story, Way};

/// The list of places is no longer.
const PLACES_LISTED: usize = 60;

/// A walk to the stairs is looked for among no more rooms than a floor can have.
const MOST_ROOMS: usize = 10_000;

/// Says why the hero can't take this step, or had better not.
fn objection(scene: Scene<'_>, from: Id<Sala>, way: Way, room: Id<Sala>) -> Option<Cow<'static, str>> {
    let (Scene { game, language, .. }, hero) = (scene, scene.game.hero().stats);
    if let Some(reason) = way.side().and_then(|side| refusal::barred(game, from, side, language)) {
        return Some(reason);
    }
    let is_deadly = !game.can_clear(room)
        || (hero.dexterity == 0 && game.motor().worst_trap_damage(room, 0) >= hero.life.into());
    let sighting =
        game.sighting(room).filter(|_| is_deadly && (acts_at_once(scene) || from != game.room()))?;
    let (Label { name, price, .. }, life) = (things::label(game, &sighting, language), hero.life);
    Some(tr!(language, "{name}: {price}. Tienes {life} de vida.", "{name}: {price}. You have {life} life."))
}

/// A tile holds one thing, so the key that enters it can also fight or take that.
fn acts_at_once(scene: Scene<'_>) -> bool {
    scene.game.motor().conventions.sight == Sight::Floor
}

/// Gives the answer that the key which enters a room adds.
fn action_in(scene: Scene<'_>, room: Id<Sala>) -> Option<String> {
    let (game, mut items) = (scene.game, scene.game.items_in(room));
    let can_take =
        items.next().is_some_and(|(_, item)| game.hero().can_take(item).is_ok()) && items.next().is_none();
    let has_action = can_take || game.monsters_in(room).next().is_some();
    (acts_at_once(scene) && has_action && !game.is_concealed(room)).then(|| "1".to_owned())
}

pub fn step(scene: Scene<'_>, side: Direction) -> Intent {
    let (Scene { game, language, .. }, here) = (scene, scene.game.room());
    // A secret that the rules keep shut is refused as a wall is.
    let next = game
        .motor()
        .beyond(here, side)
        .filter(|&room| !game.is_concealed(room) || game.refusal(here, side).is_none());
    let reason = match next {
        _ if game.phase() == Phase::Fight => tr!(
            language,
            "Antes tienes que luchar (Intro), o volver atrás con u.",
            "You must fight first (Enter), or go back with u."
        ),
        _ if here == game.motor().exit => tr!(
            language,
            "Estás en la salida: coge lo que quieras, y sal.",
            "You are at the exit: take what you want, and leave."
        ),
        None => tr!(language, "Por ahí no hay paso.", "There is no way there."),
        Some(room) if let Some(reason) = objection(scene, here, side.into(), room) => reason,
        Some(room) => {
            let stop = (game.phase() == Phase::Loot).then(|| no_item(language));
            let answers = stop.into_iter().chain([side.letter(language)]).map(str::to_owned);
            return Intent::Answers(answers.chain(action_in(scene, room)).collect());
        }
    };
    Intent::Refused(reason.into())
}

/// Walks a way at once if it is safe, and otherwise shows first what its traps can take.
fn walk(answers: Vec<String>, harm: i64, language: Language) -> Intent {
    if harm == 0 {
        return Intent::Walk(answers);
    }
    let row = Row::new(
        Tone::Bad,
        language.pick("Ir igualmente", "Go anyway"),
        tr!(language, "hasta −{harm} de vida", "up to −{harm} life"),
    );
    let title = language.pick("El camino cruza trampas", "The way crosses traps").into();
    Intent::Choose(Choices { title, list: vec![Choice::new(row, Intent::Walk(answers))] })
}

/// Ends a walk with what the key does in its last room.
fn finish(scene: Scene<'_>, stop: Stop, mut answers: Vec<String>, harm: i64) -> Intent {
    answers.extend(action_in(scene, stop.room));
    objection(scene, stop.from, stop.way, stop.room)
        .map_or_else(|| walk(answers, harm, scene.language), |reason| Intent::Refused(reason.into()))
}

pub fn route(scene: Scene<'_>, destination: Spot) -> Option<Intent> {
    let game = scene.game;
    let room = map::room_at(game.motor(), destination).filter(|&room| game.has_seen(room))?;
    // Next door a key may be spent unasked, but not at the end of a walk to a room that was seen over it.
    let is_wanted = |stop: &Stop| {
        stop.room == room && (acts_at_once(scene) || game.barrier(stop.from, stop.way).is_none())
    };
    let mut walks = game.known_walks();
    let Some(stop) = walks.find(is_wanted) else { return blocked(scene, room) };
    let harm = stop.harm + game.motor().worst_trap_damage(room, game.hero().stats.dexterity);
    Some(finish(scene, stop, walks.answers(stop, scene.language), harm))
}

/// Names the first obstacle on the way to a tile, by searching from that tile back to where the hero can walk.
fn blocked(scene: Scene<'_>, destination: Id<Sala>) -> Option<Intent> {
    let (Scene { game, story, language }, motor) = (scene, scene.game.motor());
    let is_known = |&room: &Id<Sala>| acts_at_once(scene) && game.has_seen(room) && !game.is_concealed(room);
    let blocks = |room| {
        game.monsters_in(room).next().is_some() || game.barrier_in(room).is_some() || room == motor.exit
    };
    let mut open: IdSet<_> = game.known_walks().map(|stop| stop.room).filter(|&room| !blocks(room)).collect();
    open.insert(game.room());
    let (mut seen, mut pending) = (IdSet::default(), VecDeque::from_iter(Some(destination).filter(is_known)));
    while let Some(room) = pending.pop_front() {
        if blocks(room) && motor.ways(room).any(|(_, next)| open.contains(next)) {
            let name = things::label(game, &game.sighting(room)?, language).name;
            let place = Words { motor, story: Some(story), language, shown: Some(destination) }.at(room);
            let reason = tr!(
                language,
                "El paso está cortado por {name}{place}.",
                "The way is blocked by {name}{place}."
            );
            return Some(Intent::Refused(reason.into()));
        }
        pending.extend(
            motor.ways(room).map(|(_, next)| next).filter(|next| is_known(next) && seen.insert(*next)),
        );
    }
    None
}

/// Gives the keys that take the stairs from anywhere on a floor, and the one that lists the places.
pub fn floor_shortcuts(scene: Scene<'_>) -> Vec<Shortcut> {
    let (Scene { game, language, .. }, floors) = (scene, &scene.game.motor().floors);
    let Some(floor) = floors.of(game.room()) else { return Vec::new() };
    let mut walks = game.known_walks();
    let stops: Vec<_> = walks.by_ref().take(MOST_ROOMS).collect();
    let mut shortcuts = Vec::new();
    let here = matches!(game.phase(), Phase::Move | Phase::Loot).then_some(None);
    let near = stops
        .iter()
        .filter(|stop| floor.entrances.contains(&stop.room) && game.barrier_in(stop.room).is_none());
    for stop in here.into_iter().chain(near.map(Some)) {
        let room = stop.map_or(game.room(), |stop| stop.room);
        let Some((way, _)) = floors.stairs(room) else { continue };
        // Of several passages, the key takes the nearest.
        let is_new = |&key: &char| shortcuts.iter().all(|own: &Shortcut| own.key != Key::Letter(key));
        let Some(key) = way.key().chars().next().filter(is_new) else { continue };
        let (mut answers, harm) =
            stop.map_or((Vec::new(), 0), |&stop| (walks.answers(stop, language), stop.harm));
        // Whatever has been dropped on the stairs is asked about first.
        let is_asked = stop.map_or(game.phase() == Phase::Loot, |_| game.items_in(room).next().is_some());
        answers.extend(
            is_asked.then(|| no_item(language)).into_iter().chain([way.answer(language)]).map(str::to_owned),
        );
        shortcuts.push(Shortcut::letter(key, way.word(language), walk(answers, harm, language)));
    }
    if game.places(stops.into_iter()).next().is_some() {
        let (game, number) = (game.clone(), floor.number);
        let list = Intent::List(Rc::new(move || within_reach(&game, number, language)));
        shortcuts.push(Shortcut::letter('g', language.pick("ir a", "go to"), list));
    }
    shortcuts
}

/// Lists the places, those of one floor first. What is free is taken before anything is paid or the exit is
/// entered, since that can only help.
fn within_reach(game: &Adventure, floor: usize, language: Language) -> Choices {
    let untold = Story::default();
    let scene = Scene { game, story: game.motor().story().unwrap_or(&untold), language };
    let (mut richer, mut first) = (game.clone(), None);
    for answer in game.free_gains(language).iter().filter(|_| game.phase() == Phase::Move) {
        richer.play_unlucky(answer);
        first = Some(all_answer(language));
    }
    let (mut walks, mut later_walks) = (game.known_walks(), richer.known_walks());
    let mut places: Vec<_> = game.places(walks.by_ref()).collect();
    let later_stops: Vec<_> = later_walks.by_ref().take(MOST_ROOMS).collect();
    places.truncate(PLACES_LISTED);
    places.sort_by_key(|(_, sighting)| sighting.place.floor != Some(floor));
    let choice = |(stop, sighting): (Stop, Sighting<'_>)| {
        let is_decision = sighting.terms.is_some()
            || matches!(sighting.thing, Thing::Monster(_) | Thing::Shop { .. } | Thing::Exit);
        let later = later_stops.iter().find(|later| is_decision && later.room == stop.room);
        let intent = match later {
            Some(&later) => {
                let answers =
                    first.map(str::to_owned).into_iter().chain(later_walks.answers(later, language));
                finish(Scene { game: &richer, ..scene }, later, answers.collect(), later.harm)
            }
            None => finish(scene, stop, walks.answers(stop, language), 0),
        };
        let mut row = floor::row(scene, &sighting);
        if let Some(other) = sighting.place.floor.filter(|&other| other != floor) {
            row.text = format!("{} ({} {other})", row.text, language.pick("piso", "floor"));
        }
        let opened = walks.beyond(stop);
        let detail = if opened.is_empty() { String::new() } else { things::opens(game, &opened, language) };
        Choice {
            detail,
            spot: Some(map::spot(game.motor().grid[stop.room].cell)),
            ..Choice::new(row, intent)
        }
    };
    Choices {
        title: language.pick("Al alcance", "Within reach").into(),
        list: places.into_iter().map(choice).collect(),
    }
}
