//! Who takes part: entering, withdrawing and coming back, and sharing the organiser's role.

use reversi_protocol::profiles::Card;
use reversi_protocol::tournament::Format;
use reversi_protocol::{Player, PlayerId, Secret};

use super::state::{Entrant, Number, Person, Presence, index};
use super::{Tournament, round_robin};
use crate::refusal::{Refusal, refusal};
use crate::{ids, text};

const MOST_IN_A_SWISS: usize = 256;
/// Those who have withdrawn keep their line, so the list can be longer than the field.
const MOST_EVER_ENTERED: usize = 2 * MOST_IN_A_SWISS;
const MOST_ORGANISERS: usize = 10;

impl Tournament {
    pub fn number_of(&self, player: &PlayerId) -> Option<Number> {
        let mut entrants = (1..).zip(&self.entrants);
        let found = entrants.find(|(_, entrant)| entrant.player() == Some(player));
        found.map(|(number, _)| number)
    }

    /// For a number that the tournament itself holds.
    pub fn entrant(&self, number: Number) -> &Entrant {
        &self.entrants[index(number)]
    }

    /// For a number from a request.
    pub(super) fn find_entrant(&mut self, entrant: Number) -> Result<&mut Entrant, Refusal> {
        self.entrants.get_mut(index(entrant)).ok_or_else(|| {
            refusal!(
                BadRequest,
                "no_such_entrant",
                "This tournament has no entrant {entrant}.",
                entrant
            )
        })
    }

    /// Those whom the next round pairs.
    pub(super) fn field(&self) -> Vec<Number> {
        let here = (1..).zip(&self.entrants).filter(|(_, it)| it.is_here());
        here.map(|(number, _)| number).collect()
    }

    pub(super) fn join(&mut self, player: &Player) -> Result<(), Refusal> {
        let known = self.number_of(&player.id);
        let presence = known.map(|number| self.entrant(number).presence);
        if presence == Some(Presence::Here) {
            return Ok(());
        }
        self.check_not_over()?;
        if self.progress.rules.entry_closed && matches!(presence, None | Some(Presence::Removed)) {
            return Err(refusal!(
                NotAllowed,
                "entry_closed",
                "The organiser has closed entry to this tournament."
            ));
        }
        match known {
            Some(number) => self.readmit(number),
            None => self.admit(Person::Player(player.clone())),
        }
    }

    pub(super) fn add(&mut self, names: &[String]) -> Result<(), Refusal> {
        self.check_not_over()?;
        for name in names {
            let name = self.unused_name(name, None)?;
            self.admit(Person::Added(name))?;
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, number: Number, name: &str) -> Result<(), Refusal> {
        let name = self.unused_name(name, Some(number))?;
        let Person::Added(old) = &mut self.find_entrant(number)?.person else {
            return Err(refusal!(
                NotAllowed,
                "name_is_their_own",
                "A player who joined by themself chooses their own name."
            ));
        };
        *old = name;
        Ok(())
    }

    /// Nothing but its letters tells a typed name from another, and a list may be sent twice.
    fn unused_name(&self, typed: &str, except: Option<Number>) -> Result<String, Refusal> {
        let name = text::name(typed)?;
        let mut others = (1..)
            .zip(&self.entrants)
            .filter(|&(n, _)| Some(n) != except);
        if others.any(|(_, entrant)| entrant.name() == Some(name)) {
            return Err(refusal!(
                NotAllowed,
                "name_is_entered",
                "{name} is on the list already. For someone else, add an initial.",
                name
            ));
        }
        Ok(name.to_owned())
    }

    fn admit(&mut self, person: Person) -> Result<(), Refusal> {
        if self.entrants.len() >= MOST_EVER_ENTERED {
            return Err(full(MOST_EVER_ENTERED));
        }
        self.entrants.push(Entrant {
            person,
            card: Card::default(),
            presence: Presence::Withdrawn,
        });
        self.readmit(self.entrants.len() as Number)
    }

    pub(super) fn readmit(&mut self, number: Number) -> Result<(), Refusal> {
        let rules = &self.progress.rules;
        let most = match rules.format {
            Format::RoundRobin => round_robin::most_seats(rules.double),
            _ => MOST_IN_A_SWISS,
        };
        if self.field().len() >= most {
            return Err(full(most));
        }
        let (played, table) = (self.progress.rounds.len(), &mut self.progress.table);
        let seats = table.len();
        if !table.is_empty() && !round_robin::seat_late(table, number, played, most) {
            return Err(refusal!(
                NotAllowed,
                "round_robin_has_begun",
                "This round robin is too far along for anyone new to meet the others."
            ));
        }
        if table.len() > seats {
            // The field has become odd, so everyone else will have a bye. Theirs fell in round 1.
            self.progress.rounds[0].bye = Some(number);
        }
        self.entrants[index(number)].presence = Presence::Here;
        Ok(())
    }

    pub(super) fn withdraw(
        &mut self,
        asker: Option<&PlayerId>,
        entrant: Option<Number>,
    ) -> Result<(), Refusal> {
        let (number, is_own) = self.subject(asker, entrant)?;
        if self.entrant(number).presence != Presence::Here && is_own {
            return Ok(());
        }
        self.check_not_over()?;
        self.entrants[index(number)].presence = match is_own {
            true => Presence::Withdrawn,
            false => Presence::Removed,
        };
        Ok(())
    }

    pub(super) fn bring_back(
        &mut self,
        asker: Option<&PlayerId>,
        entrant: Option<Number>,
    ) -> Result<(), Refusal> {
        let (number, _) = self.subject(asker, entrant)?;
        self.check_not_over()?;
        let entrant = self.entrant(number);
        match entrant.presence {
            _ if entrant.person == Person::Deleted => Err(refusal!(
                NotAllowed,
                "entrant_deleted",
                "That player has left for good."
            )),
            Presence::Here => Ok(()),
            Presence::Removed if !self.is_organiser(asker) => Err(refusal!(
                NotAllowed,
                "withdrawn_by_organiser",
                "An organiser has withdrawn you. Ask them to bring you back."
            )),
            _ => self.readmit(number),
        }
    }

    /// The entrant whom a request is about, and whether that is the asker.
    fn subject(
        &mut self,
        asker: Option<&PlayerId>,
        named: Option<Number>,
    ) -> Result<(Number, bool), Refusal> {
        match (named, asker.and_then(|player| self.number_of(player))) {
            (Some(named), own) if own != Some(named) => {
                self.check_organiser(asker)?;
                self.find_entrant(named)?;
                Ok((named, false))
            }
            (_, Some(own)) => Ok((own, true)),
            (_, None) => Err(refusal!(
                NotAllowed,
                "not_an_entrant",
                "You have not entered this tournament."
            )),
        }
    }

    pub(super) fn organise(&mut self, player: &PlayerId, code: &Secret) -> Result<(), Refusal> {
        if self.is_organiser(Some(player)) {
            return Ok(());
        }
        // Comparing hashes takes the same time however much of the code is right.
        if ids::hash(code) != ids::hash(&self.organiser_code) {
            return Err(refusal!(
                NotAllowed,
                "wrong_organiser_code",
                "That is not this tournament's link for organisers. Ask for it again."
            ));
        }
        if self.organisers.len() >= MOST_ORGANISERS {
            return Err(refusal!(
                LimitReached,
                "too_many_organisers",
                "A tournament can have at most {most} organisers.",
                most = MOST_ORGANISERS
            ));
        }
        self.organisers.push(player.clone());
        Ok(())
    }
}

fn full(most: usize) -> Refusal {
    refusal!(
        LimitReached,
        "tournament_full",
        "This tournament can have at most {most} entrants.",
        most
    )
}
