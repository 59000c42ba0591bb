//! A deed in a few words: as something done, as advice, or as a row of a table.

use super::{amounts, things};
use crate::engine::{Language, tr};
use crate::games::adventure::explain::{Deed, Step};
use crate::games::adventure::rules::NamedCost;
use crate::games::adventure::{Bonus, Cost, Id, Motor, Sala, Story};

/// The names of a world, in a language.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub motor: &'a Motor,
    pub story: Option<&'a Story>,
    pub language: Language,
    /// On the full screen, a room of the floor in sight. Its map has marks, and no numbers.
    pub shown: Option<Id<Sala>>,
}

impl Words<'_> {
    pub fn translate(self, name: &str) -> String {
        self.story.map_or(name, |story| story.glossary.translate(name, self.language)).to_owned()
    }

    /// All of a floor's tiles have its name, so by line one also needs its row and column.
    pub fn place(self, room: Id<Sala>) -> String {
        let (name, place) =
            (self.translate(self.motor.room_name(room, self.language)), self.motor.place(room));
        if place.floor.is_some() && self.shown.is_none() { format!("{name} {}", place.cell) } else { name }
    }

    /// Gives what follows a deed to say where it is done.
    pub fn at(self, room: Id<Sala>) -> String {
        let (language, place, floor) = (self.language, self.place(room), |room| self.motor.place(room).floor);
        match self.shown.and_then(floor).zip(floor(room)) {
            None => tr!(language, ", en {place}", ", at {place}"),
            Some((shown, own)) if shown == own => "".into(),
            Some((_, own)) => tr!(language, ", en el piso {own} ({place})", ", on floor {own} ({place})"),
        }
        .into()
    }

    /// Gives what follows a deed to name the free things that come next.
    pub fn then_take(self, steps: &[Step]) -> String {
        let names = steps.iter().map(|step| self.name(&step.deed));
        let names = things::summary(names);
        if steps.is_empty() {
            names
        } else {
            tr!(self.language, ", y luego ir a por {names}", ", and then go for {names}").into()
        }
    }

    /// Names what the deed was done to or with.
    pub fn name(self, deed: &Deed) -> String {
        match deed {
            Deed::Fight { name, .. }
            | Deed::Trap { name, .. }
            | Deed::Toll { name, .. }
            | Deed::Lever { name }
            | Deed::Door { key: name } => self.translate(name),
            Deed::Bonus { bonuses } => self.translate(&bonuses[0].description),
            Deed::Purchase { bonuses, .. } => {
                things::offer(bonuses, |name| self.translate(name), self.language)
            }
            Deed::Take(item) | Deed::Drop(item) => self.translate(&item.description),
            Deed::Exit => String::new(),
        }
    }

    fn cost(self, cost: &Cost) -> String {
        amounts::cost(NamedCost { cost, motor: self.motor }, self.language)
    }

    fn gains(self, bonuses: &[Bonus]) -> String {
        bonuses.iter().map(|bonus| amounts::bonus(bonus, self.language)).collect::<Vec<_>>().join(", ")
    }

    /// Gives what follows "you", in the past tense.
    pub fn done(self, deed: &Deed) -> String {
        self.with_verb(deed, verbs(deed, self.language)[0])
    }

    pub fn to_do(self, deed: &Deed) -> String {
        self.with_verb(deed, verbs(deed, self.language)[1])
    }

    fn with_verb(self, deed: &Deed, verb: &str) -> String {
        let (language, name) = (self.language, self.name(deed));
        match deed {
            Deed::Fight { price: None, .. } => tr!(
                language,
                "{verb} {name}, sin poder hacerle daño",
                "{verb} {name}, which you could not hurt"
            ),
            Deed::Fight { price: Some(price), .. } => {
                tr!(language, "{verb} {name} por {price} de vida", "{verb} {name} for {price} life")
            }
            Deed::Trap { price, .. } => {
                tr!(language, "{verb} {name} por {price} de vida", "{verb} {name} for {price} life")
            }
            Deed::Purchase { price, .. } => {
                tr!(language, "{verb} {name} por {price} de oro", "{verb} {name} for {price} gold")
            }
            Deed::Toll { cost, .. } => {
                let cost = self.cost(cost);
                tr!(language, "{verb} {cost} por {name}", "{verb} {cost} for {name}")
            }
            Deed::Bonus { bonuses } => format!("{verb} {name} ({})", self.gains(bonuses)).into(),
            Deed::Door { .. } | Deed::Lever { .. } | Deed::Take(_) | Deed::Drop(_) => {
                format!("{verb} {name}").into()
            }
            Deed::Exit => verb.to_owned().into(),
        }
        .into()
    }

    /// Gives a kind, a name, and what the deed cost or gave.
    pub fn cells(self, deed: &Deed) -> [String; 3] {
        let language = self.language;
        let (kind, price) = match deed {
            Deed::Fight { price, .. } => {
                (language.pick("lucha", "fight"), things::life_price(price.unwrap_or(0), language))
            }
            Deed::Trap { price, .. } => {
                (language.pick("trampa", "trap"), things::life_price((*price).into(), language))
            }
            Deed::Door { .. } => {
                (language.pick("puerta", "door"), language.pick("−1 llave", "−1 key").into())
            }
            Deed::Toll { cost, .. } => (language.pick("pago", "pay"), format!("−{}", self.cost(cost))),
            Deed::Lever { .. } => (language.pick("palanca", "lever"), String::new()),
            Deed::Bonus { bonuses } => (language.pick("mejora", "bonus"), self.gains(bonuses)),
            Deed::Purchase { price, .. } => {
                (language.pick("compra", "buy"), tr!(language, "−{price} de oro", "−{price} gold").into())
            }
            Deed::Take(item) => {
                (language.pick("coge", "take"), format!("+{}", amounts::coins(item.value, language)))
            }
            Deed::Drop(item) => {
                (language.pick("suelta", "drop"), format!("−{}", amounts::coins(item.value, language)))
            }
            Deed::Exit => (language.pick("salida", "exit"), String::new()),
        };
        [kind.into(), self.name(deed), price]
    }
}

/// Gives the past tense and the infinitive.
fn verbs(deed: &Deed, language: Language) -> [&'static str; 2] {
    match deed {
        Deed::Fight { .. } => language.pick(["luchaste contra", "luchar contra"], ["fought", "fight"]),
        Deed::Door { .. } => language.pick(
            ["abriste una puerta con", "abrir una puerta con"],
            ["opened a door with", "open a door with"],
        ),
        Deed::Bonus { .. } | Deed::Take(_) => language.pick(["cogiste", "coger"], ["took", "take"]),
        Deed::Toll { .. } => language.pick(["pagaste", "pagar"], ["paid", "pay"]),
        Deed::Lever { .. } => language.pick(["accionaste", "accionar"], ["pulled", "pull"]),
        Deed::Purchase { .. } => language.pick(["compraste", "comprar"], ["bought", "buy"]),
        Deed::Trap { .. } => language.pick(["cruzaste", "cruzar"], ["crossed", "cross"]),
        Deed::Drop(_) => language.pick(["soltaste", "soltar"], ["dropped", "drop"]),
        Deed::Exit => language.pick(["saliste", "salir"], ["left", "leave"]),
    }
}
