//! Making the hero: a name, and then a listed hero or a share of points.

use crate::engine::view::{Ask, Choice, Choices, Field, FieldKind, Intent, Points, Row};
use crate::engine::{Game, Language, Tone, Wording, capitalized, tr};
use crate::games::adventure::ListedHero;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Adventure, Phase, Skill, Stats};

/// Each ready build has its name in both languages, and its percentage of life, attack, defence and dexterity.
const BUILDS: [([&str; 2], [i64; 4]); 4] = [
    (["Equilibrado: un poco de todo", "Balanced: a little of everything"], [32, 32, 14, 22]),
    (
        ["Luchador: combates cortos y cargas pesadas", "Fighter: short fights and heavy loads"],
        [28, 52, 10, 10],
    ),
    (["Acorazado: casi nada le hace daño", "Armoured: little can hurt them"], [30, 28, 32, 10]),
    (["Ladrón: muchos huecos y ninguna trampa", "Thief: many slots, and no fear of traps"], [24, 28, 8, 40]),
];

pub fn ask(game: &Adventure, language: Language) -> Ask {
    match game.phase() {
        Phase::Name => {
            let kind = FieldKind::Text { default: language.pick("Ana", "Robin").into() };
            Ask::Field(Field {
                label: language.pick("¿Cómo te llamas?", "What is your name?").into(),
                kind,
                before: Vec::new(),
            })
        }
        Phase::Hero => Ask::Choices(heroes(game, language)),
        Phase::Points(Skill::Life) => Ask::Points(points(game, language)),
        // Only a save from the line game stops between two skills.
        _ => Ask::of(game.prompt(language), &game.question(language)),
    }
}

fn heroes(game: &Adventure, language: Language) -> Choices {
    let choice = |(position, hero): (usize, &ListedHero)| {
        let [_, load, _, traps] = what_it_buys(hero.stats, game.motor().trap_die(), language);
        let text = hero.text.get(language).iter().map(|paragraph| format!("{paragraph}\n"));
        let detail: String = text.chain([format!("{load} {traps}")]).collect();
        let row = Row::new(Tone::Normal, hero.name.get(language), amounts::skills(hero.stats, language));
        Choice::new(row, Intent::answer(position + 1)).with_detail(detail)
    };
    Choices {
        title: language.pick("¿Quién eres?", "Who are you?").into(),
        list: game.motor().heroes().iter().enumerate().map(choice).collect(),
    }
}

fn points(game: &Adventure, language: Language) -> Points {
    let (total, least, die) =
        (i64::from(game.motor().points().0), game.motor().points().least(), game.motor().trap_die());
    let names =
        language.pick(["vida", "ataque", "defensa", "destreza"], ["life", "attack", "defence", "dexterity"]);
    let build = |(name, shares): ([&str; 2], [i64; 4])| {
        let mut values = shares.map(|share| (total * share / 100).max(1));
        values[0] += total - values.iter().sum::<i64>();
        (language.pick(name[0], name[1]).to_owned(), values.into())
    };
    let describe = move |values: &[i64]| {
        let stats = Skill::ALL
            .into_iter()
            .zip(values)
            .fold(least, |stats, (skill, &points)| stats.with(skill, points as i32));
        let left = total - values.iter().sum::<i64>();
        let rest =
            (left > 0).then(|| tr!(language, "Puntos sin gastar: {left}", "Points not spent: {left}").into());
        what_it_buys(stats, die, language).into_iter().chain(rest).collect()
    };
    let skills =
        Skill::ALL.into_iter().zip(names).map(|(skill, name)| (capitalized(name), least[skill].into()));
    Points { total, skills: skills.collect(), builds: BUILDS.map(build).into(), describe: Box::new(describe) }
}

/// Gives a sentence for each skill.
fn what_it_buys(stats: Stats, trap_die: i32, language: Language) -> [String; 4] {
    let (kilos, defence) = (amounts::kilos(stats.weight_limit(), language), stats.defence);
    let items = amounts::counted(stats.slots(), language.pick(("objeto", "objetos"), ("item", "items")));
    let percent = amounts::dodge_percent(stats.dexterity, trap_die);
    [
        tr!(language, "Si se acaba, pierdes.", "When it runs out, you lose."),
        tr!(language, "Carga {kilos} kg.", "Carries {kilos} kg."),
        tr!(
            language,
            "Cada golpe de un monstruo duele {defence} menos.",
            "Each blow of a monster hurts {defence} less."
        ),
        tr!(
            language,
            "Lleva {items}; esquiva el {percent} % de las trampas.",
            "Holds {items}; dodges {percent}% of traps."
        ),
    ]
    .map(String::from)
}
