//! A bot that stays: for the challenges that its owner allows, or for a whole tournament.

use serde_json::{Value, json};

use crate::bots::rhino;
use crate::nboard::engine;
use crate::support::{Client, Server, wait_until};
use crate::table::Table;
use crate::user::{User, assert_has};

/// The only bot that waits on the server, once there is one.
pub fn the_bot(server: &Server) -> Value {
    wait_until("a bot waits", || {
        server.get("/api/v1/bots").json()["bots"].get(0).cloned()
    })
}

fn minutes(minutes: u64) -> Value {
    json!({"kind": "fischer", "initial_ms": minutes * 60_000, "increment_ms": 0})
}

#[test]
fn rhino_stays_through_a_restart_of_the_server_and_of_itself() {
    let Some(rhino) = rhino() else { return };
    let mut server = Server::start();
    let user = User::of(&server);
    let serve = ["bot", "--serve", "--gtp", &rhino];
    let mut serving = user.start(&serve);
    serving.out.expect("GTP GRhino waits for challenges on ");
    let bot = the_bot(&server);

    let mut table = Table::against(&server, json!({"against": bot["id"]}));
    table.play_any();
    table.play_any();
    server.restart();
    table.reconnect(&server);
    table.play_any();
    table.turn();
    drop(serving);
    table.play_any();
    let mut serving = user.start(&serve);
    let room = table.play_out();
    assert_eq!(room["cards"]["white"]["bot"], true);
    serving.out.expect("Finished ");

    table.act(json!({"type": "offer", "kind": "rematch"}));
    let next = table.host.next("rematch")["next"].take();
    table.follow(next, "white");
    assert_eq!(table.turn().unwrap()["position"], 1);

    server.restart();
    let mut table = Table::against(&server, json!({"against": bot["id"]}));
    table.play_out();
}

#[test]
fn a_challenge_outside_the_terms_is_declined_with_its_reason() {
    let Some(engine) = engine("") else { return };
    let server = Server::start();
    let user = User::of(&server);
    let terms = "--clocks 5..10,none --starts handicap,tournament --games 1 --unrated";
    let terms: Vec<_> = terms.split(' ').collect();
    let _serving = user.start(&[&["bot", "--serve", "--nboard", &engine][..], &terms].concat());
    let bot = the_bot(&server);
    let handicap = json!({"kind": "handicap", "corners": 1});
    assert_eq!(
        bot["suggests"],
        json!({"clock": minutes(10), "start": handicap})
    );

    let challenge = |settings: Value, rated: bool| {
        let create = json!({"against": bot["id"], "settings": settings, "rated": rated});
        Table::against(&server, create)
    };
    let reason = |mut table: Table| table.host.next("challenge_declined")["reason"].take();
    let usual = |clock| json!({"start": {"kind": "tournament"}, "clock": clock});
    assert_eq!(reason(challenge(usual(minutes(11)), false)), "clock");
    assert_eq!(
        reason(challenge(json!({"start": {"kind": "classic"}}), false)),
        "start"
    );
    assert_eq!(reason(challenge(usual(minutes(5)), true)), "rated");

    let mut first = challenge(bot["suggests"].clone(), false);
    first.play_any();
    assert_eq!(reason(challenge(usual(minutes(5)), false)), "busy");
    first.act(json!({"type": "resign"}));
    challenge(usual(minutes(5)), false).host.next("joined");
}

#[test]
fn an_engine_that_crashes_costs_one_game_and_not_the_bot() {
    let Some(engine) = engine("crash-once") else {
        return;
    };
    let server = Server::start();
    let user = User::of(&server);
    let mut serving = user.start(&["bot", "--serve", "--nboard", &engine]);
    let against = json!({"against": the_bot(&server)["id"]});
    let mut table = Table::against(&server, against.clone());
    table.play_any();
    assert_eq!(
        table.host.next("ended")["state"]["outcome"]["reason"],
        "resignation"
    );
    serving.err.expect("the engine died at `go`");
    Table::against(&server, against).play_out();
}

#[test]
fn nobody_becomes_a_bot_by_a_slip() {
    let Some(engine) = engine("") else { return };
    let server = Server::start();
    let user = User::of(&server).with("REVERSI_NAME", "Ada");
    user.run(&["list"], &[]).succeeded();
    user.run(&["bot", "--serve", "--nboard", &engine], &[])
        .failed("make Ada a bot for good with --mark-as-bot");

    for (name, is_bot) in [("Ada", false), ("Engine", true)] {
        let mut table = Table::new(&server, "black");
        let _playing = user.start(&["bot", "--nboard", &engine, "--name", name, &table.link]);
        table.turn();
        assert_eq!(table.look()["cards"]["white"]["bot"], is_bot);
    }
    let _serving = user.start(&["bot", "--serve", "--nboard", &engine, "--mark-as-bot"]);
    assert_eq!(the_bot(&server)["name"], "Ada");
}

#[test]
fn a_game_that_was_walked_away_from_gives_way_at_the_servers_limit() {
    let Some(engine) = engine("") else { return };
    let server = Server::with_flags(&["--max-open-rooms", "1"]);
    let user = User::of(&server);
    let serve = ["bot", "--serve", "--nboard", &engine];
    let serving = user.start(&serve);
    let against = json!({"against": the_bot(&server)["id"]});
    let mut left = Table::against(&server, against.clone());
    left.play_any();
    left.turn();
    // After its own restart the bot is where it would be after two silent minutes.
    drop(serving);
    let _serving = user.start(&serve);

    Table::against(&server, against).host.next("joined");
    assert_eq!(
        left.host.next("ended")["state"]["outcome"]["result"],
        "black"
    );
}

#[test]
fn two_bots_play_a_whole_tournament_from_its_link() {
    let Some(engine) = engine("") else { return };
    let server = Server::start();
    let mut organiser = Client::player(&server, "Bea");
    let create = json!({"type": "tournament_create", "name": "Open", "format": "round_robin", "double": true});
    let made = organiser.ask(create, "tournament");
    let (id, invite) = (
        made["tournament"].as_str().unwrap(),
        made["invite"].as_str().unwrap(),
    );
    let (user, link) = (User::new(), format!("{}/enter/{invite}", server.url()));
    let mut bots =
        ["One", "Two"].map(|name| user.start(&["bot", "--nboard", &engine, "--name", name, &link]));
    for round in [1, 2] {
        for bot in &mut bots {
            bot.out.expect(&format!("to start round {round}."));
        }
        organiser.ok(json!({"type": "tournament_round", "tournament": id, "round": round}));
    }
    for bot in bots {
        assert_has(&bot.finish().succeeded(), "The tournament is over.");
    }
    // They are one engine, so each wins with the same colour.
    let ended = server.get(&format!("/api/v1/tournaments/{id}")).json();
    assert_eq!(
        [0, 1].map(|rank| ended["standings"][rank]["points"].as_f64()),
        [Some(1.0); 2]
    );
}
