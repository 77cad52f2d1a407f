//! Tournaments over real sockets. Their rules are tested without I/O, in the server's own tests.

use serde_json::{Value, json};

use crate::support::{Client, Site, WIPE_OUT, squares, wait_until};

struct Event {
    site: Site,
    organiser: Client,
    /// The first is entrant 1.
    players: Vec<Client>,
    /// The organiser's first `tournament`.
    made: Value,
}

impl Event {
    fn open(site: Site, mut create: Value, names: &[&str]) -> Self {
        (create["type"], create["name"]) = (json!("tournament_create"), json!("Winter \"Open\""));
        let mut organiser = site.player("Olga");
        let made = organiser.ask(create, "tournament");
        let enter = |name: &&str| {
            let mut player = site.player(name);
            player.ok(json!({"type": "tournament_join", "invite": made["invite"]}));
            player
        };
        let players = names.iter().map(enter).collect();
        Self {
            site,
            organiser,
            players,
            made,
        }
    }

    fn request(&self, kind: &str, mut fields: Value) -> Value {
        fields["type"] = json!(format!("tournament_{kind}"));
        fields["tournament"] = self.made["tournament"].clone();
        fields
    }

    #[track_caller]
    fn order(&mut self, kind: &str, fields: Value) {
        let request = self.request(kind, fields);
        self.organiser.ok(request);
    }

    fn path(&self) -> String {
        format!(
            "/api/v1/tournaments/{}",
            self.made["tournament"].as_str().unwrap()
        )
    }

    fn view(&self) -> Value {
        self.site.get(&self.path()).json()
    }

    fn boards(&self, round: usize) -> Vec<Value> {
        self.view()["rounds"][round - 1]["boards"]
            .as_array()
            .unwrap()
            .clone()
    }

    fn seat(&mut self, board: &Value, color: &str) -> &mut Client {
        &mut self.players[board[color].as_u64().unwrap() as usize - 1]
    }

    fn resign(&mut self, board: &Value, color: &str) {
        self.seat(board, color)
            .ok(json!({"type": "resign", "room": board["room"]}));
    }

    /// Kills the server, and gives everyone a new socket.
    fn crash(&mut self) {
        self.site.restart();
        for client in self.players.iter_mut().chain([&mut self.organiser]) {
            *client = client.again(self.site.node());
        }
    }
}

fn room_of(board: &Value) -> &str {
    board["room"].as_str().unwrap()
}

#[test]
fn an_evening_is_played_corrected_and_kept_through_a_crash() {
    let site = Site::with_flags(&["--keep-games", "1d"]);
    let settings = json!({"start": {"kind": "tournament"}});
    let create = json!({"format": "swiss", "rounds": 2, "settings": settings});
    let mut event = Event::open(site, create, &["=Ada", "Bo", "Cy", "Di", "Éd"]);
    let mut fan = event.site.spectator();
    let seen = fan.ask(event.request("watch", json!({})), "tournament");
    assert_eq!(
        (&seen["status"], seen.get("invite")),
        (&json!("open"), None)
    );
    assert_eq!(seen.get("organiser_code"), None);
    let first_round = event.request("round", json!({"round": 1}));
    fan.refused(first_round.clone(), "not_allowed");
    event.players[0].refused(first_round.clone(), "not_allowed");

    event.organiser.ok(first_round);
    fan.take("round 1", |it| it["rounds"][0]["round"] == 1);
    let boards = event.boards(1);
    let place =
        json!({"tournament": seen["tournament"], "name": seen["name"], "round": 1, "board": 1});
    let black = event.seat(&boards[0], "black");
    assert_eq!(black.next("tournament_board")["room"], boards[0]["room"]);
    let snapshot = black.watch(room_of(&boards[0]));
    assert_eq!(
        (&snapshot["tournament"], &snapshot["opponent"]),
        (&place, &json!("friend"))
    );
    assert_eq!(snapshot["actions"]["black"], json!(["resign", "draw"]));
    let games = black.ask(json!({"type": "games"}), "games");
    assert_eq!(games["rooms"][0]["tournament"], place);
    for (position, square) in squares(WIPE_OUT).into_iter().enumerate() {
        let play = json!({"type": "move", "room": boards[0]["room"], "square": square, "position": position});
        event
            .seat(&boards[0], ["black", "white"][position % 2])
            .ok(play);
    }
    let second_round = event.request("round", json!({"round": 2}));
    event.organiser.refused(second_round.clone(), "not_allowed");
    event.resign(&boards[1], "black");
    event.crash();

    event.order("result", json!({"round": 1, "board": 2, "black_discs": 32}));
    let scores: Vec<_> = event
        .boards(1)
        .iter()
        .map(|it| it["black_discs"].clone())
        .collect();
    assert_eq!(scores, [64, 32]);
    event.organiser.ok(second_round);
    for board in event.boards(2) {
        event.resign(&board, "white");
    }
    let view = event.view();
    assert_eq!(view["status"], "ended");

    // A deleted player's name goes, and their results stay.
    event.players[1].ok(json!({"type": "delete_player"}));
    let mut other = event.site.table(json!({}));
    other.play(WIPE_OUT);
    event.site.sql("UPDATE rooms SET ended_at = 1");
    event.site.restart();
    let is_gone = || {
        event
            .site
            .get(&format!("/api/v1/rooms/{}", other.room))
            .status
            == 404
    };
    wait_until("old games are deleted", || is_gone().then_some(()));
    let kept = event.view();
    assert_eq!(kept["rounds"], view["rounds"]);
    assert_eq!(kept["standings"], view["standings"]);
    assert_eq!(
        (&kept["entrants"][1]["name"], &kept["entrants"][1]["player"]),
        (&Value::Null, &Value::Null)
    );

    let record = |format| {
        event
            .site
            .get(&format!("{}/record?format={format}", event.path()))
            .text
    };
    let (pgn, csv) = (record("pgn"), record("csv"));
    assert_eq!(pgn.matches(r#"[Event "Winter \"Open\""]"#).count(), 4);
    assert_eq!(pgn.matches(r#"[Round "2"]"#).count(), 2);
    assert!(
        pgn.contains("1. e6 f4 2. e3") && !pgn.contains("Bo"),
        "{pgn}"
    );
    assert!(csv.starts_with("\u{FEFF}rank,name,points,discs,tie_break,withdrawn\r\n1,"));
    assert!(
        csv.contains(r#","'=Ada","#) && csv.lines().count() == 6,
        "{csv}"
    );
}

#[test]
fn racing_organisers_start_a_round_once_on_one_opening() {
    let settings = json!({"start": {"kind": "random_opening"}, "clock": {"kind": "per_move", "move_ms": 600_000}});
    let create = json!({"format": "round_robin", "settings": settings, "rated": true});
    let mut event = Event::open(Site::start(), create, &["Ada", "Bo", "Cy", "Di"]);
    let organise = event.request("organise", json!({"code": event.made["organiser_code"]}));
    let mut helpers = [event.site.player("Hal"), event.site.player("Ida")];
    for helper in &mut helpers {
        let shown = helper.ask(organise.clone(), "tournament");
        assert_eq!(shown["invite"], event.made["invite"]);
    }

    for round in 1..=3 {
        let request = event.request("round", json!({"round": round}));
        std::thread::scope(|scope| {
            for helper in helpers.iter_mut().chain([&mut event.organiser]) {
                scope.spawn(|| helper.ok(request.clone()));
            }
        });
        let opening = event.view()["rounds"][round - 1]["opening"].take();
        for board in event.boards(round) {
            let black = event.seat(&board, "black");
            let games = black.ask(json!({"type": "games"}), "games");
            assert_eq!(games["rooms"].as_array().unwrap().len(), 1);
            let snapshot = black.watch(room_of(&board));
            let history = snapshot["history"].as_array().unwrap().iter();
            let moves: String = history.map(|it| it["square"].as_str().unwrap()).collect();
            assert_eq!(
                (json!(moves), &snapshot["rated"]),
                (opening.clone(), &json!(true))
            );
            event.resign(&board, "black");
        }
    }
    assert_eq!(event.view()["status"], "ended");
}

#[test]
fn no_shows_forfeit_and_the_next_round_starts_by_itself_without_them() {
    let create = json!({"format": "swiss", "no_show_ms": 3_000, "pause_ms": 0});
    let mut event = Event::open(Site::start(), create, &["Ada", "Bo", "Cy", "Di"]);
    let round = event.request("round", json!({"round": 1}));
    let started = event.organiser.ask(round, "tournament");
    let boards = started["rounds"][0]["boards"].clone();
    let white = event.seat(&boards[0], "white");
    white.watch(room_of(&boards[0]));
    assert_eq!(white.next("ended")["state"]["outcome"]["reason"], "no_show");

    let halted = event
        .organiser
        .take("a halt", |it| it["halted"] == "too_few");
    let discs = |board: usize| {
        ["black_discs", "white_discs"].map(|key| halted["rounds"][0]["boards"][board][key].clone())
    };
    assert_eq!([discs(0), discs(1)], [[0, 64], [0, 0]]);

    let back = event.request("return", json!({}));
    event.seat(&boards[1], "black").ok(back);
    let resumed = event
        .organiser
        .take("round 2", |it| it["rounds"][1]["round"] == 2);
    let pair = &resumed["rounds"][1]["boards"];
    let seated = [&pair[0]["black"], &pair[0]["white"]];
    assert_eq!(seated, [&boards[0]["white"], &boards[1]["black"]]);

    // An organiser's result ends a game that is still being played.
    event.order("result", json!({"round": 2, "board": 1, "black_discs": 40}));
    let room = event
        .site
        .get(&format!("/api/v1/rooms/{}", room_of(&pair[0])));
    assert_eq!(room.json()["state"]["status"], "ended");
    assert_eq!(event.boards(2)[0]["black_discs"], 40);
}

#[test]
fn a_follower_of_changes_gets_only_what_differs_and_an_invite_only_as_its_organiser() {
    let mut event = Event::open(Site::start(), json!({"format": "swiss"}), &["Ada"]);
    event.order("add", json!({"names": ["Bo", "Cy", "Di"]}));
    event.order("round", json!({"round": 1}));
    let mut fan = event.site.spectator();
    fan.ok(event.request("watch", json!({"changes": true})));
    event.order("withdraw", json!({"entrant": 3}));
    let change = fan.next("tournament_changed");
    let cy = json!({"entrant": 3, "name": "Cy", "player": null, "withdrawn": true, "absent": false,
        "card": {"bot": false, "rating": null}});
    assert_eq!(
        (&change["entrants"], &change["rounds"]),
        (&json!([cy]), &json!([]))
    );
    assert!(event.boards(1).iter().all(|board| board["room"].is_null()));

    fan.ok(json!({"type": "hello", "protocol": 1, "token": event.organiser.token}));
    fan.take("the invite", |it| it["invite"] == event.made["invite"]);
    let own = fan.ask(json!({"type": "tournaments"}), "tournaments");
    assert_eq!(own["tournaments"][0]["status"], "playing");
}

#[test]
fn bad_requests_and_too_many_are_refused_with_their_cause() {
    let mut event = Event::open(Site::with_flags(&[]), json!({"format": "swiss"}), &[]);
    let create = |mut fields: Value| {
        fields["type"] = json!("tournament_create");
        for (key, usual) in [("name", "Open"), ("format", "swiss")] {
            fields
                .as_object_mut()
                .unwrap()
                .entry(key)
                .or_insert(usual.into());
        }
        fields
    };
    let watch = |id: &str| json!({"type": "tournament_watch", "tournament": id});
    for (request, key) in [
        (create(json!({"name": "x".repeat(61)})), "name_too_long"),
        (
            create(json!({"format": "knockout"})),
            "bad_tournament_format",
        ),
        (create(json!({"rounds": 31})), "bad_round_count"),
        (create(json!({"no_show_ms": 0})), "bad_no_show_time"),
        (create(json!({"rated": true})), "rated_needs_clock"),
        (
            create(json!({"settings": {"clock": {"kind": "none", "ms": 1}}})),
            "unknown_key",
        ),
        (watch("k3v9x0q2m7ab"), "tournament_not_found"),
        (watch("\0"), "tournament_not_found"),
        (
            json!({"type": "tournament_join", "invite": "\0"}),
            "tournament_not_found",
        ),
        (
            event.request("add", json!({"name": "a\u{1b}"})),
            "name_has_control",
        ),
        (event.request("withdraw", json!({})), "not_an_entrant"),
        (
            event.request("withdraw", json!({"entrant": 0})),
            "no_such_entrant",
        ),
        (
            event.request("result", json!({"round": 1, "board": 1})),
            "one_result_needed",
        ),
    ] {
        assert_eq!(
            event.organiser.request(request.clone())["key"],
            key,
            "{request}"
        );
    }
    assert_eq!(event.site.get("/api/v1/tournaments/nope").status, 404);

    let mut keen = event.site.player("Keen");
    let mut enter = |made: &Value| {
        let answer = keen.request(json!({"type": "tournament_join", "invite": made["invite"]}));
        keen.ok(json!({"type": "tournament_unwatch", "tournament": made["tournament"]}));
        answer["key"].clone()
    };
    assert_eq!(enter(&event.made), Value::Null);
    for _ in 1..10 {
        let made = event.organiser.ask(create(json!({})), "tournament");
        event
            .organiser
            .ok(json!({"type": "tournament_unwatch", "tournament": made["tournament"]}));
        assert_eq!(enter(&made), Value::Null);
    }
    assert_eq!(
        event.organiser.request(create(json!({})))["key"],
        "too_many_organised"
    );
    let eleventh = event
        .site
        .player("Other")
        .ask(create(json!({})), "tournament");
    assert_eq!(enter(&eleventh), "too_many_entered");
    event.order("end", json!({}));
    assert_eq!(enter(&eleventh), Value::Null);
}
