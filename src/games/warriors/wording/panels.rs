//! The map, the gauges and the lists.

use unicode_width::UnicodeWidthStr;

use super::super::board::{Place, Seen};
use super::super::enemy::Enemy;
use super::super::fight::Fight;
use super::super::hero::Attribute;
use super::super::{Board, Hero, Warriors};
use super::words;
use crate::engine::{Look, Page, Tone, capitalized, say, tr};

const BAR_WIDTH: u64 = 10;
const GAP: &str = "  ";

/// A cell is a stretch of a panel that is never broken between lines.
type Cell = Vec<(Tone, String)>;

pub fn sheet(hero: &Hero, page: &mut Page) {
    page.end_line();
    page.heading(words::title(hero, page.language));
    attributes(hero, page);
    let (attack, guard, element) = (hero.attack(), hero.guard(), hero.class.immunity().name(page.language));
    say!(
        page,
        "Ataque {attack}, defensa {guard}. Inmune a los hechizos de {element}.",
        "Attack {attack}, guard {guard}. Immune to {element} spells."
    );
}

pub fn attributes(hero: &Hero, page: &mut Page) {
    let (life, mana) = (hero.max_life(), hero.max_mana());
    let [strength, dexterity, charisma] = Attribute::ALL.map(|attribute| hero.attribute(attribute));
    say!(
        page,
        "Fuerza {strength}, destreza {dexterity}, carisma {charisma}. Hasta {life} de vida y {mana} de maná.",
        "Strength {strength}, dexterity {dexterity}, charisma {charisma}. Up to {life} life and {mana} mana."
    );
}

pub fn map(game: &Warriors, page: &mut Page) {
    let (number, level, experience) = (game.map, game.hero.level, words::experience(&game.hero));
    page.end_line();
    say!(page, Title, "Mapa {number}", "Map {number}");
    if page.look == Look::Plain {
        describe(&game.board, page);
    } else {
        draw(&game.board, page);
    }
    let level = tr!(page.language, "Nivel {level} ({experience})", "Level {level} ({experience})");
    let [life, mana] = gauges((game.life, game.hero.max_life()), (game.mana, game.hero.max_mana()), page);
    lay_out(&[[life, mana, vec![(Tone::Normal, level.into())]]], page);
}

fn draw(board: &Board, page: &mut Page) {
    for row in board.places() {
        page.put(" ");
        for seen in row.map(|place| board.seen(place)) {
            let tone = match seen {
                Seen::Player => Tone::Title,
                Seen::Visited => Tone::Good,
                Seen::Unknown => Tone::Aside,
            };
            page.put(" ");
            page.tint(tone, seen.letter());
        }
        page.end_line();
    }
    say!(page, Aside, "P: tú   V: visitada   N: no visitada", "P: you   V: visited   N: not visited");
}

fn describe(board: &Board, page: &mut Page) {
    let (Place { row, column }, (rows, columns)) = (board.player(), board.size());
    let (row, column, language) = (row + 1, column + 1, page.language);
    say!(
        page,
        "Estás en la fila {row} de {rows}, columna {column} de {columns}.",
        "You are in row {row} of {rows}, column {column} of {columns}."
    );
    for (direction, place) in board.exits() {
        let way = direction.word(language);
        if board.seen(place) == Seen::Visited {
            say!(page, "Al {way}, una casilla visitada.", "To the {way}, a visited cell.");
        } else {
            say!(page, "Al {way}, una casilla sin visitar.", "To the {way}, an unvisited cell.");
        }
    }
}

pub fn enemy(enemy: &Enemy, page: &mut Page) {
    let (language, name, attack) = (page.language, enemy.kind.name(page.language), enemy.attack);
    let immunities: Vec<_> = enemy.immunities.iter().map(|element| element.name(language)).collect();
    let immunities =
        if immunities.is_empty() { language.pick("ninguna", "none").into() } else { immunities.join(", ") };
    page.end_line();
    say!(
        page,
        Bad,
        "¡Un {name} te cierra el paso! Ataque {attack}. Inmunidades: {immunities}.",
        "The {name} bars your way! Attack {attack}. Immunities: {immunities}."
    );
}

pub fn round(game: &Warriors, enemy: &Enemy, page: &mut Page) {
    let (hero, kind) = (&game.hero, capitalized(enemy.kind.name(page.language)));
    let column = hero.name.as_str().width().max(kind.width());
    let row = |tone, name: &str, life, mana| {
        let [life, mana] = gauges(life, mana, page);
        [vec![(tone, name.to_owned()), (Tone::Normal, " ".repeat(column - name.width()))], life, mana]
    };
    let rows = [
        row(Tone::Title, hero.name.as_str(), (game.life, hero.max_life()), (game.mana, hero.max_mana())),
        row(Tone::Bad, &kind, (enemy.life, enemy.max_life), (enemy.mana, enemy.max_mana)),
    ];
    page.end_line();
    lay_out(&rows, page);
}

pub fn spells(fight: &Fight, mana: u32, page: &mut Page) {
    if fight.spells.is_empty() {
        return say!(page, "No te quedan hechizos.", "You have no spells left.");
    }
    say!(page, "Tus hechizos (tienes {mana} de maná):", "Your spells (you have {mana} mana):");
    let language = page.language;
    for (number, &spell) in (1..).zip(&fight.spells) {
        let (element, damage, cost) = (spell.element.name(language), spell.damage, spell.cost);
        let (tone, drawback) = if cost > mana {
            (Tone::Aside, language.pick("(te falta maná)", "(not enough mana)"))
        } else if fight.enemy.resists(spell) {
            (Tone::Aside, language.pick("(es inmune)", "(it is immune)"))
        } else {
            (Tone::Normal, "")
        };
        let line = tr!(
            language,
            "  {number}. {element:<6}  daño +{damage}  maná {cost:>2}",
            "  {number}. {element:<5}  damage +{damage}  mana {cost:>2}"
        );
        let gap = match drawback {
            "" => "",
            _ if line.width() + GAP.len() + drawback.width() <= page.medium.columns() => GAP,
            _ => "\n     ",
        };
        page.line(tone, format_args!("{line}{gap}{drawback}"));
    }
}

/// Puts the cells of each row side by side, or one to a line if any row is too wide for the terminal.
fn lay_out(rows: &[[Cell; 3]], page: &mut Page) {
    let width = |cell: &Cell| cell.iter().map(|(_, text)| text.width()).sum::<usize>();
    let fits =
        |row: &[Cell; 3]| row.iter().map(width).sum::<usize>() + 2 * GAP.len() <= page.medium.columns();
    let gap = if rows.iter().all(fits) { GAP } else { "\n" };
    for row in rows {
        for (cell, end) in row.iter().zip([gap, gap, "\n"]) {
            for (tone, text) in cell {
                page.tint(*tone, text);
            }
            page.put(end);
        }
    }
}

/// Draws life and mana, each with its maximum.
fn gauges(life: (u32, u32), mana: (u32, u32), page: &Page) -> [Cell; 2] {
    let tone = if life.0 <= life.1 / 3 { Tone::Bad } else { Tone::Good };
    [
        gauge(page.language.pick("Vida", "Life"), tone, life, page),
        gauge(page.language.pick("Maná", "Mana"), Tone::Title, mana, page),
    ]
}

fn gauge(label: &str, tone: Tone, (amount, maximum): (u32, u32), page: &Page) -> Cell {
    if page.look == Look::Plain {
        let words = tr!(page.language, "{label} {amount} de {maximum}.", "{label} {amount} of {maximum}.");
        return vec![(Tone::Normal, words.into())];
    }
    let full = (u64::from(amount) * BAR_WIDTH).div_ceil(maximum.max(1).into());
    vec![
        (Tone::Normal, format!("{label} ")),
        (tone, "█".repeat(full as usize) + &"░".repeat((BAR_WIDTH - full) as usize)),
        (Tone::Normal, format!(" {:>7}", format!("{amount}/{maximum}"))),
    ]
}
