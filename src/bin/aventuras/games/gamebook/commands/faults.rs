//! What a proof found, as diagnostics.

use std::collections::BTreeMap;
use std::path::Path;

use super::phrases;
use crate::engine::{Game, Limit, Outcome, Reach, count, shell_word};
use crate::files::{Diagnostic, TextFile};
use crate::games::gamebook::book::reachability::{ADD_A_WON_ENDING, NO_WAY_TO_AN_ENDING};
use crate::games::gamebook::book::{Book, SceneId};
use crate::games::gamebook::proof::{self, Cause, Claim, Content, DeadEnd, Proof, Script};
use crate::games::gamebook::readers::scripted::Naming;

pub struct Faults<'a> {
    pub book: &'a Book,
    pub file: &'a TextFile,
    pub proof: &'a Proof,
}

impl Faults<'_> {
    /// Gives the best reach among the endings that win.
    pub fn winnable(&self) -> Reach {
        let won = self.book.endings().filter(|&(.., outcome)| outcome == Outcome::Won);
        won.map(|(ending, ..)| self.proof.verdicts.reach(ending)).min().unwrap_or(Reach::Never)
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let dead_ends =
            self.proof.dead_ends.iter().map(|(&location, dead_end)| self.dead_end(location, dead_end));
        // These two come first, since a report keeps only its first errors.
        self.unwinnable()
            .into_iter()
            .chain(self.incomplete())
            .chain(self.failed_claims())
            .chain(dead_ends)
            .chain(self.dead_content())
    }

    fn unwinnable(&self) -> Option<Diagnostic> {
        let has_won_ending = self.book.endings().any(|(.., outcome)| outcome == Outcome::Won);
        let help = if has_won_ending { "no reader reaches an ending that wins" } else { ADD_A_WON_ENDING };
        let problem = Diagnostic::error("unwinnable", "this book cannot be won").help(help);
        (self.winnable() == Reach::Never).then(|| problem.on_line(self.book[self.book.start].line))
    }

    fn failed_claims(&self) -> impl Iterator<Item = Diagnostic> {
        self.proof.claims.iter().filter_map(|(&owner, verdict)| {
            let (Claim::Fails(script), Some(claim)) = (verdict, owner.claim(self.book)) else { return None };
            let (what, condition) =
                (phrases::content(self.book, owner), phrases::condition(self.book, &claim.condition));
            let deed = if let Content::Scene(_) = owner { "arrive there" } else { "take it" };
            let help = self
                .with_command(format!("a reader can {deed} while `{condition}` is false"), script.as_deref());
            Some(
                claim.place.of(Diagnostic::error(
                    "failed_assertion",
                    format!("the claim of {what} does not always hold"),
                )
                .help(help)),
            )
        })
    }

    fn dead_content(&self) -> Vec<Diagnostic> {
        let (book, verdicts) = (self.book, &self.proof.verdicts);
        let mut ways_in = BTreeMap::<SceneId, Vec<Content>>::new();
        for (id, scene) in book.scenes() {
            for (index, choice) in scene.choices.iter().enumerate() {
                if let Some(next) = choice.leads_to.filter(|&next| next != id) {
                    ways_in.entry(next).or_default().push(Content::Choice(id, index));
                }
            }
        }
        let dead = Content::all(book).filter(|&content| verdicts.is_dead(content) && !book.is_under_way());
        let mut faults: Vec<_> = dead
            .filter_map(|content| {
                let (scene, what) = (&book[content.scene()], phrases::content(book, content));
                let problem = match content {
                    Content::Scene(id) => {
                        let ways_in = ways_in.get(&id).map_or(&[][..], Vec::as_slice);
                        let is_first = ways_in.is_empty() || self.way_in_from_a_live_scene(ways_in).is_some();
                        let problem = Diagnostic::error("unreachable", format!("{what} is unreachable"));
                        return Some((
                            !is_first,
                            problem.help(self.why_unreachable(ways_in)).on_line(scene.line),
                        ));
                    }
                    _ if !verdicts.is_live(content.parent(book)) => return None,
                    Content::Event(..) | Content::Choice(..) => {
                        let ((rule, choice), help) = (content.rule(book)?, self.why_dead(content));
                        let (code, fate) = choice.map_or(("dead_event", "never happens"), |_| {
                            ("dead_choice", "can never be taken")
                        });
                        Diagnostic::warning(code, format!("{what} {fate}")).help(help).on_line(rule.line)
                    }
                    Content::Victory(_, index) => {
                        Diagnostic::warning("dead_choice", format!("{what} can be begun, but never survived"))
                            .help("no reader wins its fight, even with the best dice")
                            .on_line(scene.choices[index].rule.line)
                    }
                    Content::Words(_, part, index) => {
                        let when = &part.text(scene).branches()[index].when;
                        let help =
                            format!("`{}` never holds there", phrases::condition(book, &when.condition));
                        when.place.of(Diagnostic::warning(
                            "dead_text",
                            format!("no reader sees these words of {what}"),
                        )
                        .help(help))
                    }
                };
                Some((false, problem))
            })
            .collect();
        // A locked door must not be crowded out of the report by all that lies behind it.
        faults.sort_by_key(|&(is_consequence, _)| is_consequence);
        faults.into_iter().map(|(_, fault)| fault).collect()
    }

    /// Prefers a choice that can be taken, since that one is harder to see as a fault.
    fn way_in_from_a_live_scene(&self, ways_in: &[Content]) -> Option<Content> {
        let verdicts = &self.proof.verdicts;
        let open = ways_in.iter().copied().filter(|way| verdicts.is_live(Content::Scene(way.scene())));
        open.min_by_key(|&way| !verdicts.is_live(way))
    }

    fn why_unreachable(&self, ways_in: &[Content]) -> String {
        let (book, verdicts) = (self.book, &self.proof.verdicts);
        match self.way_in_from_a_live_scene(ways_in) {
            Some(way) if verdicts.is_live(way) => {
                format!("{} leads here, but no reader survives it", phrases::content(book, way))
            }
            Some(way) if verdicts.is_dead(way) => {
                format!("{} leads here, but {}", phrases::content(book, way), self.why_dead(way))
            }
            None if ways_in.is_empty() => "no choice leads here".to_owned(),
            None if ways_in.iter().all(|way| verdicts.is_dead(Content::Scene(way.scene()))) => {
                let mut sources: Vec<_> =
                    ways_in.iter().map(|way| format!("`{}`", book[way.scene()].id)).collect();
                sources.dedup();
                format!("it is only entered from {}, which no reader reaches", phrases::list(sources))
            }
            _ => "no choice that the reader can take leads here".to_owned(),
        }
    }

    fn why_dead(&self, content: Content) -> String {
        let conflicts = self
            .proof
            .conflicts
            .get(&content)
            .cloned()
            .unwrap_or_else(|| proof::conditions(self.book, content));
        let said = phrases::list(
            conflicts.iter().map(|condition| format!("`{}`", phrases::requirement(self.book, condition))),
        );
        match conflicts.len() {
            0 => "every reader dies before it".to_owned(),
            1 => format!("{said} never holds there"),
            _ => format!("{said} never hold together there"),
        }
    }

    fn dead_end(&self, location: SceneId, DeadEnd { cause, script }: &DeadEnd) -> Diagnostic {
        let scene = &self.book[location];
        let came_from = script
            .iter()
            .flat_map(|script| script.reader.choices.iter().rev())
            .map(|&(scene, _)| scene)
            .find(|&scene| scene != location);
        let reader = came_from.map_or("a reader".to_owned(), |scene| {
            format!("a reader who comes from `{}`", self.book[scene].id)
        });
        let fate = match cause {
            None => NO_WAY_TO_AN_ENDING.to_owned(),
            Some(Cause::NoChoice) => {
                format!("{reader} can be left with no choice; add one that is always open")
            }
            Some(Cause::Circles) => {
                format!("{reader} can be left going round in circles; add a way out that is always open")
            }
            Some(Cause::TooWeak) => {
                let health = script
                    .as_ref()
                    .map(|script| format!(" (health {})", script.reader.game.hero.stats.health))
                    .unwrap_or_default();
                format!(
                    "{reader} can be too weak{health} to survive any way to an ending, and yet go on for ever; add a way to heal, or to give up"
                )
            }
            Some(Cause::Stalemate) => {
                format!("{reader} can start a fight in which neither side can hurt the other")
            }
        };
        let help = self.with_command(fate, script.as_ref());
        let verb = if self.proof.without_ending.contains(&location) { "is" } else { "can be" };
        Diagnostic::error("dead_end", format!("the location `{}` {verb} a dead end", scene.id))
            .help(help)
            .on_line(scene.line)
    }

    /// Adds the command that plays a script, if there is one.
    fn with_command(&self, help: String, script: Option<&Script>) -> String {
        let Some(Script { reader, is_sure }) = script else { return help };
        // Without `/quit`, a game that is not over would end in an error about its input.
        let quit = reader.game.outcome().is_none().then(|| "/quit".to_owned());
        let answers = reader.answers(Naming::Numbers).into_iter().chain(quit);
        let answers: Vec<_> = answers.map(|answer| shell_word(Path::new(&answer))).collect();
        let seed = if *is_sure { String::new() } else { format!(" --seed {}", reader.seed()) };
        let input = if answers.is_empty() {
            String::new()
        } else {
            format!("printf '%s\\n' {} | ", answers.join(" "))
        };
        format!(
            "{help}. To get there: {input}aventuras gamebook {}{seed}",
            shell_word(Path::new(self.file.name()))
        )
    }

    fn incomplete(&self) -> Option<Diagnostic> {
        let (book, verdicts) = (self.book, &self.proof.verdicts);
        let (message, advice) = match self.proof.limit? {
            Limit::Time => ("the time ran out before the proof was complete", "; raise --time-limit"),
            Limit::Memory => ("the proof outgrew the memory that it may use", ""),
        };
        let endings = book.endings().filter(|&(id, ..)| verdicts.reach(id) == Reach::Unknown);
        let mut unsettled: Vec<_> =
            endings.map(|(id, ..)| phrases::content(book, Content::Scene(id))).collect();
        let open = |content: &Content| !verdicts.possible.contains_key(content) && !content.is_ending(book);
        let kinds = Content::all(book).filter(open).map(|content| match content {
            Content::Scene(scene) => book[scene].kind.noun(),
            Content::Event(..) => "event",
            Content::Choice(..) => "choice",
            Content::Victory(..) => "fight",
            Content::Words(..) => "varying text",
        });
        let claims = Content::all(book)
            .filter(|owner| owner.claim(book).is_some() && !self.proof.claims.contains_key(owner));
        let mut counts = BTreeMap::<&str, usize>::new();
        kinds.chain(claims.map(|_| "claim")).for_each(|noun| *counts.entry(noun).or_default() += 1);
        let dead_ends = (!self.proof.has_all_dead_ends).then(|| "the dead ends".to_owned());
        unsettled.splice(
            0..0,
            dead_ends.into_iter().chain(counts.into_iter().map(|(noun, number)| count(number, noun))),
        );
        Some(
            Diagnostic::warning("incomplete", message)
                .help(format!("it leaves unsettled {}{advice}", phrases::list(unsettled))),
        )
    }
}
