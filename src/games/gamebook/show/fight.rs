//! The sentences of a fight.

use crate::engine::{Page, say};
use crate::games::gamebook::book::{Creature, CreatureKind};
use crate::games::gamebook::rules::fight::Blow;

pub fn announce(page: &mut Page, enemy: &Creature, enemy_health: i64, health: i64) {
    let (name, strength) = (enemy.name.get(page.language), enemy.strength);
    page.end_line();
    say!(
        page,
        Bad,
        "Combate: {name} (salud {enemy_health}, fuerza {strength}). Tu salud: {health}.",
        "Fight: {name} (health {enemy_health}, strength {strength}). Your health: {health}."
    );
}

pub fn explain(page: &mut Page, kind: CreatureKind) {
    match kind {
        CreatureKind::Monster => say!(
            page,
            Aside,
            "Acierta las sumas: tus golpes valdrán el doble, y los suyos, la mitad.",
            "Get the sums right to double your blows and halve your enemy's."
        ),
        CreatureKind::Wizard => say!(
            page,
            Aside,
            "Acierta las sumas y tus golpes valdrán el doble. Su magia no se puede parar.",
            "Get the sums right to double your blows. There is no parrying magic."
        ),
    }
}

pub fn hero_strikes(page: &mut Page, enemy: &Creature, blow: Blow, left: i64) {
    let (name, Blow { critical, force, damage }) = (enemy.name.get(page.language), blow);
    if critical {
        say!(page, Treasure, "¡Golpe crítico!", "A critical hit!");
    }
    if damage < force {
        say!(
            page,
            "Golpeas con {force}. {name} se cubre y pierde {damage} de salud (tiene {left}).",
            "You strike for {force}. {name} blocks some and loses {damage} health ({left} left)."
        );
    } else {
        say!(
            page,
            "{name} pierde {damage} de salud (tiene {left}).",
            "{name} loses {damage} health ({left} left)."
        );
    }
}

pub fn enemy_strikes(page: &mut Page, enemy: &Creature, damage: i64, health: i64) {
    let name = enemy.name.get(page.language);
    say!(
        page,
        Bad,
        "{name} te ataca: pierdes {damage} de salud (tienes {health}).",
        "{name} attacks: you lose {damage} health ({health} left)."
    );
}

pub fn defeated(page: &mut Page, enemy: &Creature) {
    let name = enemy.name.get(page.language);
    say!(page, Good, "¡{name} cae! Has ganado el combate.", "{name} falls! You have won the fight.");
}
