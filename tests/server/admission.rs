//! A closed server: getting in once, staying in, and being sent away.

use serde_json::json;

use crate::support::{Client, PASSPHRASE, Server, Site, Table};

/// Starts the site again with this passphrase.
fn close_with(site: &mut Site, passphrase: &str) {
    for node in &mut site.nodes {
        if let Some(at) = node.flags.iter().position(|flag| flag == "--passphrase") {
            node.flags.drain(at..at + 2);
        }
        node.flags
            .extend(["--passphrase".into(), passphrase.into()]);
    }
    site.restart();
}

#[test]
fn the_passphrase_is_given_once_and_a_new_one_keeps_the_members() {
    let mut site = Site::start();
    // On an open server the passphrase means nothing, and admits nobody for later.
    let mut early = site.member("Early");
    let code = early.ask(json!({"type": "device_code"}), "device_code")["code"].take();
    close_with(&mut site, PASSPHRASE);
    for fields in [
        json!({}),
        json!({"name": "Eve"}),
        json!({"name": "Eve", "passphrase": ""}),
        json!({"passphrase": PASSPHRASE.to_uppercase()}),
        json!({"token": "nonsense"}),
        json!({"code": "nonsense"}),
        json!({"token": early.token}),
        json!({"member_token": early.token}),
        json!({"code": code}),
    ] {
        site.turned_away(fields, "not_admitted");
    }
    assert_eq!(site.get_with(&early.token, "/api/v1/rooms").status, 401);
    // The refusal did not use the code up.
    site.hello(json!({"code": code, "passphrase": format!(" {PASSPHRASE}\n")}));
    assert_eq!(site.get_with(&early.token, "/api/v1/rooms").status, 200);

    let entry_key = site.key_from("entry-link");
    let mut ada = site.hello(json!({"passphrase": entry_key}));
    assert_eq!(
        (&ada.welcome["closed"], &ada.welcome["player"]),
        (&json!(true), &json!(null))
    );
    ada = ada.hello(json!({"name": "Ada"}));
    let recovery = ada.ask(json!({"type": "recovery_code"}), "recovery_code")["code"].take();

    close_with(&mut site, "another");
    for stale in [PASSPHRASE, &entry_key] {
        site.turned_away(json!({"name": "Eve", "passphrase": stale}), "not_admitted");
    }
    site.hello(json!({"code": recovery}));
    let mut ada = site.hello(json!({"token": ada.token, "passphrase": PASSPHRASE}));
    // Being a member is no way to make another.
    ada.ok(json!({"type": "delete_player"}));
    let as_new = json!({"type": "hello", "protocol": 1, "name": "Ada"});
    ada.send(&as_new);
    assert_eq!(ada.next("error")["code"], "not_admitted");
    assert_eq!(ada.close_code(), 1008);
    let mut stream = site.hello(json!({"member_token": early.token}));
    assert_eq!(stream.welcome["player"], json!(null));
    stream.refused(as_new, "not_admitted");
    let mut early = early.again(site.node());
    let device = early.ask(json!({"type": "devices"}), "devices")["devices"][0]["device"].take();
    let member_token = &early.token;
    site.turned_away(
        json!({"member_token": member_token, "name": "Eve"}),
        "not_admitted",
    );
    early.ok(json!({"type": "sign_out", "device": device}));
    assert!([1008, 1013].contains(&stream.close_code()));
    early.close_code();
}

#[test]
fn a_reset_sends_away_all_but_hosts_and_holders_of_cards() {
    let site = Site::closed();
    let mut host = site.host("Head");
    let make = json!({"type": "host_make_cards", "names": ["Pupil"]});
    let code = host.ask(make, "host_cards")["cards"][0]["code"].take();
    let mut pupil = site.hello(json!({"code": code}));
    let mut table = Table::seat(site.member("Ada"), site.member("Bo"), json!({}));
    let mut stream = site.hello(json!({"member_token": table.black.token}));
    let old_key = site.key_from("entry-link");
    assert_eq!(host.overview()["entry_key"], old_key);
    let mut guest = site.hello(json!({"passphrase": old_key}));
    // A ban takes only the spectators whom that player let in.
    let mal = site.member("Mal");
    let mut through_mal = site.hello(json!({"member_token": mal.token}));
    site.run(&["ban", "Mal"]);
    assert_eq!(through_mal.next("error")["code"], "banned");
    guest.ok(json!({"type": "ping"}));
    stream.ok(json!({"type": "ping"}));

    site.run(&["reset-admissions"]);
    // Before its node has noticed, a socket must not get back in on the key that it showed.
    for socket in [&mut table.black, &mut guest] {
        socket.send(&json!({"type": "hello", "protocol": 1, "name": "Ada"}));
    }
    for member in [&mut table.black, &mut table.white] {
        assert_eq!(member.next("error")["code"], "not_admitted");
        assert_eq!(member.close_code(), 1008);
        site.turned_away(json!({"token": member.token}), "not_admitted");
    }
    assert_eq!((stream.close_code(), guest.close_code()), (1008, 1008));
    site.turned_away(json!({"member_token": table.black.token}), "not_admitted");
    site.turned_away(json!({"passphrase": old_key}), "not_admitted");
    pupil.ok(json!({"type": "ping"}));

    let key = host.overview()["entry_key"].take();
    let mut ada = site.hello(json!({"token": table.black.token, "passphrase": key}));
    assert_eq!(ada.watch(&table.room)["you"], json!(["black"]));
}

#[test]
fn wrong_guesses_are_limited_and_hold_up_no_member_or_link() {
    let site = Site::with_flags(&["--passphrase", PASSPHRASE]);
    let (node, key) = (&site.nodes[0], site.key_from("entry-link"));
    let hello =
        |passphrase: &str| json!({"type": "hello", "protocol": 1, "passphrase": passphrase});
    for _ in 0..25 {
        Client::connect(node).ok(hello(PASSPHRASE));
    }
    let ada = site.member("Ada");
    let mut guesser = Client::connect(node);
    let codes: Vec<_> = (0..40)
        .map(|_| guesser.request(hello("guess"))["code"].take())
        .collect();
    assert!(codes[..20].iter().all(|code| code == "not_admitted"));
    assert!(codes.contains(&json!("rate_limited")));
    ada.again(node);
    guesser.ok(hello(&key));
}

#[test]
fn an_entry_key_cannot_be_worked_out_from_the_passphrase() {
    let [one, other] = [(); 2].map(|()| Site::of(vec![Server::with_flags(&["--passphrase", "x"])]));
    assert_eq!(one.key_from("entry-link"), one.key_from("entry-link"));
    assert_ne!(one.key_from("entry-link"), other.key_from("entry-link"));
}

#[test]
fn a_blank_passphrase_does_not_pass_for_one() {
    let server = Server::stopped(&["--passphrase", " "]);
    let output = server.command().output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("blank"));
}
