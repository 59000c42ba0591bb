//! The game's sentences.

mod panels;
mod words;

use std::borrow::Cow;

use super::enemy::Kind;
use super::event::{Event, Refusal};
use super::fight::{Blow, Choosing, Impact};
use super::owner::Gains;
use super::{Warriors, spell};
use crate::engine::{Language, Page, Tone, Wording, say, tr};

pub use words::{class_summary, title};

impl Wording for Warriors {
    fn narrate(event: &Event<'_>, page: &mut Page) {
        match *event {
            Event::Start => {
                let goal = page.language.pick(
                    "Busca el portal que lleva al mapa siguiente. Las casillas esconden también\n\
                     enemigos y santuarios. ¿Hasta dónde llegarás?",
                    "Find the portal to the next map. The cells hide enemies and sanctuaries too.\n\
                     How far will you get?",
                );
                page.paragraph(Tone::Normal, goal);
            }
            Event::Hero { hero } => panels::sheet(hero, page),
            Event::Map { game } => panels::map(game, page),
            Event::Empty { visited: false } => say!(page, "Aquí no hay nada.", "There is nothing here."),
            Event::Empty { visited: true } => {
                say!(page, "Ya has estado aquí: no queda nada.", "You have been here: nothing is left.")
            }
            Event::Sanctuary { life: 0, mana: 0 } => say!(
                page,
                Good,
                "¡Un santuario! Descansas, aunque ya tenías la vida y el maná al máximo.",
                "A sanctuary! You rest, though your life and mana were already full."
            ),
            Event::Sanctuary { life, mana } => say!(
                page,
                Good,
                "¡Un santuario! Recuperas {life} de vida y {mana} de maná.",
                "A sanctuary! You regain {life} life and {mana} mana."
            ),
            Event::Portal { map, experience } => {
                let news = tr!(
                    page.language,
                    "¡El portal! Superas el mapa {map} y ganas {experience} de experiencia.\n\
                     Lo cruzas con la vida y el maná al máximo.",
                    "The portal! You clear map {map} and earn {experience} experience.\n\
                     You step through with full life and mana."
                );
                page.paragraph(Tone::Treasure, &news);
            }
            Event::Enemy { enemy } => panels::enemy(enemy, page),
            Event::Round { game, fight } => panels::round(game, &fight.enemy, page),
            Event::Spells { fight, mana } => panels::spells(fight, mana, page),
            Event::HeroStrikes { enemy, blow } => hero_strikes(enemy, blow, page),
            Event::EnemyStrikes { enemy, blow } => enemy_strikes(enemy, blow, page),
            Event::Victory { enemy, life, mana, experience } => {
                let enemy = enemy.name(page.language);
                say!(
                    page,
                    Treasure,
                    "¡Has vencido al {enemy}! Ganas {experience} de experiencia, {life} de vida y {mana} de maná.",
                    "You have beaten the {enemy}! You gain {experience} experience, {life} life and {mana} mana."
                );
            }
            Event::LevelUp { hero } => {
                let level = hero.level;
                say!(page, Treasure, "¡Subes al nivel {level}!", "You reach level {level}!");
                panels::attributes(hero, page);
            }
            Event::GameOver(gains) => {
                page.end_line();
                page.line(Tone::Bad, "GAME OVER");
                sum_up(gains, page);
            }
            Event::Quit(gains) => sum_up(gains, page),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        let language = page.language;
        let why = match *refusal {
            Refusal::NotADirection => tr!(
                language,
                "Escribe N (norte), S (sur), E (este) u O (oeste) para moverte, o Q para salir.",
                "Type N (north), S (south), E (east) or W (west) to move, or Q to quit."
            ),
            Refusal::Blocked { direction } => {
                let way = direction.word(language);
                tr!(
                    language,
                    "No puedes ir al {way}: ahí se acaba el mapa.",
                    "You can't go {way}: the map ends there."
                )
            }
            Refusal::NoEnemy => {
                tr!(language, "Aquí no hay con quién luchar.", "There is nobody to fight here.")
            }
            Refusal::NotAnAction => tr!(
                language,
                "Escribe A para atacar, o U y el número de un hechizo (U 1) para lanzarlo.",
                "Type A to attack, or U and a spell's number (U 1) to cast it."
            ),
            Refusal::NoEscape => {
                tr!(
                    language,
                    "No puedes huir de un combate. Ataca con A.",
                    "You can't flee a fight. Attack with A."
                )
            }
            Refusal::NoSpellsLeft => {
                tr!(
                    language,
                    "No te quedan hechizos. Ataca con A.",
                    "You have no spells left. Attack with A."
                )
            }
            Refusal::NoSuchSpell { count } => tr!(
                language,
                "Escribe el número de un hechizo, del 1 al {count}.",
                "Type a spell's number, from 1 to {count}."
            ),
            Refusal::NotEnoughMana { cost, mana } => tr!(
                language,
                "Necesitas {cost} de maná y tienes {mana}. Atacar con A no cuesta nada.",
                "You need {cost} mana and have {mana}. Attacking with A costs nothing."
            ),
        };
        page.line(Tone::Refusal, why);
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        match &self.fight {
            None => {
                let ways = self.choices(language).join(", ");
                tr!(
                    language,
                    "¿Hacia dónde vas? ({ways}; Q para salir): ",
                    "Which way? ({ways}; Q to quit): "
                )
            }
            Some(fight) if fight.choosing == Choosing::Spell => {
                tr!(language, "Número del hechizo (0 para volver): ", "Spell's number (0 to go back): ")
            }
            Some(fight) if spell::affordable(&fight.spells, self.mana).is_empty() => {
                tr!(language, "¿Qué haces? (A atacar): ", "What do you do? (A attack): ")
            }
            Some(_) => {
                tr!(
                    language,
                    "¿Qué haces? (A atacar, U usar un hechizo): ",
                    "What do you do? (A attack, U use a spell): "
                )
            }
        }
    }

    fn help(&self, page: &mut Page) {
        let help = if self.fight.is_some() {
            page.language.pick(
                "A ataca sin gastar maná. U muestra tus hechizos, y U 2 lanza el segundo.\n\
                 Un hechizo suma su daño a tu ataque y sirve una sola vez; contra un enemigo\n\
                 inmune no hace nada. Cada combate trae hechizos nuevos. Q sale del juego.",
                "A attacks and costs no mana. U lists your spells, and U 2 casts the second.\n\
                 A spell adds its damage to your attack and works once; against an immune\n\
                 enemy it does nothing. Each fight brings new spells. Q leaves the game.",
            )
        } else {
            page.language.pick(
                "N, S, E y O te mueven una casilla; el norte está arriba. Q sale del juego.\n\
                 Un santuario te cura, un enemigo te da experiencia si lo vences, y el portal\n\
                 lleva a un mapa más difícil. Una casilla visitada queda vacía.",
                "N, S, E and W move you one cell; north is up. Q leaves the game.\n\
                 A sanctuary heals you, a beaten enemy gives you experience, and the portal\n\
                 leads to a harder map. A visited cell turns empty.",
            )
        };
        page.paragraph(Tone::Normal, help);
    }
}

fn hero_strikes(enemy: Kind, Blow { spell, doubled, result, damage }: Blow, page: &mut Page) {
    let (language, enemy) = (page.language, enemy.name(page.language));
    let attempt = if let Some(element) = spell.map(|spell| spell.element.name(language)) {
        tr!(language, "Lanzas un hechizo de {element}.", "You cast your {element} spell.")
    } else {
        tr!(language, "Atacas.", "You attack.")
    };
    let (tone, effect) = match result {
        Impact::Immune => (Tone::Normal, tr!(language, "El {enemy} es inmune.", "The {enemy} is immune.")),
        Impact::Evaded => (Tone::Normal, tr!(language, "El {enemy} lo esquiva.", "The {enemy} evades it.")),
        Impact::Hit | Impact::Halved => (
            Tone::Good,
            tr!(language, "El {enemy} pierde {damage} de vida.", "The {enemy} loses {damage} life."),
        ),
    };
    tell_blow(tone, &attempt, doubled, &effect, page);
}

fn enemy_strikes(enemy: Kind, Blow { spell, doubled, result, damage }: Blow, page: &mut Page) {
    let (language, enemy) = (page.language, enemy.name(page.language));
    let attempt = if let Some(element) = spell.map(|spell| spell.element.name(language)) {
        tr!(language, "El {enemy} te lanza un hechizo de {element}.", "The {enemy} casts {element} at you.")
    } else {
        tr!(language, "El {enemy} te ataca.", "The {enemy} attacks.")
    };
    let (tone, effect) = match result {
        Impact::Immune | Impact::Evaded => (Tone::Good, tr!(language, "Eres inmune.", "You are immune.")),
        Impact::Halved => (
            Tone::Bad,
            tr!(
                language,
                "Paras la mitad y pierdes {damage} de vida.",
                "You block half and lose {damage} life."
            ),
        ),
        Impact::Hit => (Tone::Bad, tr!(language, "Pierdes {damage} de vida.", "You lose {damage} life.")),
    };
    tell_blow(tone, &attempt, doubled, &effect, page);
}

fn tell_blow(tone: Tone, attempt: &str, doubled: bool, effect: &str, page: &mut Page) {
    let force = if doubled { page.language.pick(" ¡Daño doble!", " Double damage!") } else { "" };
    page.line(tone, format_args!("{attempt}{force} {effect}"));
}

fn sum_up(Gains { experience, maps }: Gains, page: &mut Page) {
    say!(
        page,
        "Mapas superados: {maps}. Experiencia ganada: {experience}.",
        "Maps cleared: {maps}. Experience earned: {experience}."
    );
}
