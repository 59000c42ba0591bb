//! A fight as the course tells it, blow by blow.

use std::fmt::{Display, from_fn};

use serde::Serialize;

use crate::engine::{Page, say};
use crate::games::adventure::{Monstruo, Personaje, Stats, fight};

/// A longer fight is told only this far.
const ROUNDS_SHOWN: i32 = 100;

/// A strike has both fighters as they were before it.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Blow<'a> {
    HeroStrikes { hero: Fighter<'a>, monster: Fighter<'a>, damage: i32 },
    MonsterStrikes { hero: Fighter<'a>, monster: Fighter<'a>, damage: i32 },
    AttackTooWeak,
    DefenceHolds,
    LongFight { rounds: i32 },
}

#[derive(Clone, Copy, Serialize)]
pub struct Fighter<'a> {
    pub name: &'a str,
    pub life: i32,
    attack: i32,
    defence: i32,
}

impl<'a> From<&'a Monstruo> for Fighter<'a> {
    fn from(monster: &'a Monstruo) -> Self {
        Self { name: &monster.name, life: monster.life, attack: monster.attack, defence: monster.defence }
    }
}

pub fn each(hero: &Personaje, monster: &Monstruo, rounds: i32, mut visit: impl FnMut(Blow<'_>)) {
    let Stats { life, attack, defence, .. } = hero.stats;
    let (mut hero, mut monster) =
        (Fighter { name: &hero.name, life, attack, defence }, Fighter::from(monster));
    let (dealt, taken) = (fight::damage(attack, monster.defence), fight::damage(monster.attack, defence));
    for round in 0..rounds.min(ROUNDS_SHOWN) {
        visit(Blow::HeroStrikes { hero, monster, damage: dealt });
        monster.life -= dealt;
        if round == 0 && dealt == 0 {
            visit(Blow::AttackTooWeak);
        }
        if monster.life <= 0 {
            break;
        }
        visit(Blow::MonsterStrikes { hero, monster, damage: taken });
        hero.life -= taken;
        if round == 0 && taken == 0 {
            visit(Blow::DefenceHolds);
        }
    }
    if rounds > ROUNDS_SHOWN {
        visit(Blow::LongFight { rounds });
    }
}

pub fn tell(blow: &Blow<'_>, page: &mut Page) {
    match *blow {
        Blow::HeroStrikes { hero, monster, .. } => strike(page, ally(hero), foe(monster), hero.attack),
        Blow::MonsterStrikes { hero, monster, .. } => strike(page, foe(monster), ally(hero), monster.attack),
        Blow::AttackTooWeak => {
            say!(page, Bad, "Tu ataque no supera su defensa.", "Your attack does not beat its defence.")
        }
        Blow::DefenceHolds => {
            say!(page, Good, "Tu defensa detiene el golpe.", "Your defence stops the blow.")
        }
        Blow::LongFight { rounds } => {
            say!(
                page,
                "El combate sigue hasta el asalto {rounds}.",
                "The fight goes on until round {rounds}."
            )
        }
    }
}

/// The line names the raw attack and not the damage done, as the course's does.
fn strike(page: &mut Page, attacker: impl Display, target: impl Display, attack: i32) {
    say!(
        page,
        "{attacker} ataca a {target} con {attack} puntos de daño",
        "{attacker} attacks {target} with {attack} points of damage"
    );
}

fn ally(Fighter { name, life, attack, defence }: Fighter<'_>) -> impl Display {
    from_fn(move |f| write!(f, "{{ {name} (V: {life}, A: {attack}, D: {defence}) }}"))
}

pub fn foe(Fighter { name, life, attack, defence }: Fighter<'_>) -> impl Display {
    from_fn(move |f| write!(f, "[ {name} (V: {life}, A: {attack}, D: {defence}) ]"))
}
