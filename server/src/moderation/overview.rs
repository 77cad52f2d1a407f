//! What the host's page shows. It is asked for every few seconds, so each list has a limit.

use reversi_protocol::Player;
use reversi_protocol::host::{Health, Member, Overview};

use super::Moderation;
use crate::db::{self, Row, Statement, Value, placeholders, sql};
use crate::refusal::Refusal;
use crate::text;

const MOST_PLAYERS: usize = 200;
const MOST_ENTRIES: u64 = 50;

fn members_where(condition: &str) -> String {
    format!(
        "SELECT id, name, coalesce(host, 0), coalesce(silenced, 0), coalesce(banned, 0)
         FROM players LEFT JOIN standings ON player = id
         WHERE {condition} ORDER BY id DESC LIMIT {MOST_PLAYERS}"
    )
}

impl Moderation {
    pub async fn overview(&self, search: Option<&str>) -> Result<Overview, Refusal> {
        let mut overview = Overview::default();
        if let Some(search) = search.filter(|search| !search.trim().is_empty()) {
            overview.found = self.find(search).await?;
        }
        overview.health = self.health().await?;
        overview.entry_key = self.admission.entry_key().await?;
        overview.online = self.online().await?;
        overview.marked = self.marked().await?;
        let games = self.rooms.all_unfinished().await?.rooms.into_iter();
        overview.games = games.map(|entry| entry.message).collect();
        overview.tournaments = self.tournaments.newest().await?;
        overview.reports = self.reports(MOST_ENTRIES).await?;
        overview.record = self.record(MOST_ENTRIES).await?;
        Ok(overview)
    }

    /// The players with this id, or with this in their name or on their card.
    pub async fn find(&self, search: &str) -> Result<Vec<Member>, Refusal> {
        let search = text::note(search)?;
        // `replace` stands in for a search, which the two databases spell differently.
        let holds = |column| format!("replace(lower({column}), lower(?1), '') <> lower({column})");
        let condition = format!("id = ?1 OR {} OR {}", holds("name"), holds("card"));
        let query = sql!(members_where(&condition), search);
        Ok(self.members(query).await?)
    }

    /// Hosts, and those who are silenced or banned.
    pub async fn marked(&self) -> db::Result<Vec<Member>> {
        let condition = "id IN (SELECT player FROM standings WHERE host + silenced + banned > 0)";
        self.members(sql!(members_where(condition))).await
    }

    async fn online(&self) -> db::Result<Vec<Member>> {
        let condition = format!("id IN ({})", placeholders(1..=MOST_PLAYERS));
        let mut query = sql!(members_where(&condition));
        let online = self.online.list(MOST_PLAYERS).await?;
        query.parameters.extend(online.iter().map(Value::from));
        // A fixed number of parameters keeps it one prepared statement.
        query.parameters.resize(MOST_PLAYERS, Value::Null);
        self.members(query).await
    }

    async fn members(&self, query: Statement) -> db::Result<Vec<Member>> {
        let member = |mut row: Row| {
            let (id, name) = (row.take()?, row.take()?);
            let mut member = Member::new(Player { id, name });
            (member.host, member.silenced, member.banned) = (row.take()?, row.take()?, row.take()?);
            Ok(member)
        };
        let rows = self.cluster.db.read_slowly(query).await?;
        rows.into_iter().map(member).collect()
    }

    async fn health(&self) -> db::Result<Health> {
        let mut health = Health::default();
        health.healthy = self.cluster.uptime.is_healthy().await;
        env!("CARGO_PKG_VERSION").clone_into(&mut health.version);
        health.online = self.online.count().await?.into();
        let query = "SELECT (SELECT count(*) FROM nodes), (SELECT count(*) FROM players),
                            (SELECT count(*) FROM rooms WHERE wake_at IS NOT NULL),
                            (SELECT count(*) FROM reports),
                            (SELECT max(ended_at) FROM outages WHERE began_at > 0)";
        for mut row in self.cluster.db.read_slowly(sql!(query)).await? {
            // A server on SQLite is in no table of nodes.
            health.nodes = row.take::<u64>()?.max(1);
            (health.players, health.games) = (row.take()?, row.take()?);
            (health.reports, health.last_outage_at) = (row.take()?, row.take()?);
        }
        Ok(health)
    }
}
