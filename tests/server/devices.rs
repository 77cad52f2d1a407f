//! A player on several devices: recovery codes, the list of devices, signing out, and being online.

use serde_json::{Value, json};

use crate::support::{Client, Site, wait_until};

fn hello(field: &str, secret: impl Into<Value>) -> Value {
    json!({"type": "hello", "protocol": 1, field: secret.into()})
}

fn recovery_code(player: &mut Client) -> String {
    let answer = player.ask(json!({"type": "recovery_code"}), "recovery_code");
    answer["code"].as_str().unwrap().into()
}

fn recover(site: &Site, code: &str) -> Client {
    Client::connect(site.node()).hello(json!({"code": code}))
}

fn devices(player: &mut Client) -> Value {
    player.ask(json!({"type": "devices"}), "devices")
}

#[test]
fn a_recovery_code_works_again_and_again_until_the_next_is_made() {
    let mut site = Site::start();
    let mut ada = site.player("Ada");
    site.spectator()
        .refused(json!({"type": "recovery_code"}), "name_required");
    assert_eq!(devices(&mut ada)["has_recovery_code"], false);
    let code = recovery_code(&mut ada);
    assert_eq!(devices(&mut ada)["has_recovery_code"], true);

    // Without the code, a player with no games would be cleared away as the server starts.
    let idler = site.player("Idler").welcome["player"]["id"].take();
    site.sql("UPDATE players SET seen_day = seen_day - 400");
    site.restart();
    wait_until("the idler is gone", || {
        let mut erase = site.nodes[0].command();
        let erased = erase
            .args(["remove-name", idler.as_str().unwrap()])
            .output();
        (!erased.unwrap().status.success()).then_some(())
    });
    let typed = format!("{} - {}", &code[..10], code[10..].to_uppercase());
    let [mut first, second] = [&code, &typed].map(|code| recover(&site, code));
    assert_eq!(second.welcome["player"], ada.welcome["player"]);
    assert_ne!(first.token, second.token);

    let newer = recovery_code(&mut first);
    let reason = site
        .spectator()
        .refused(hello("code", code), "unknown_code");
    assert!(reason.contains("replaced"), "{reason}");
    recover(&site, &newer).ok(json!({"type": "delete_player"}));
    site.spectator()
        .refused(hello("code", newer), "unknown_code");
}

#[test]
fn signing_a_device_out_closes_its_sockets_on_any_node_and_no_others() {
    let site = Site::start();
    let mut laptop = site.player("Ada");
    let mut phone = recover(&site, &recovery_code(&mut laptop));
    let mut phones_other_tab = phone.again(site.node());
    let mut laptops_other_tab = laptop.again(site.node());
    phone.ok(json!({"type": "name_device", "name": "Safari, iPhone"}));
    phone.refused(
        json!({"type": "name_device", "name": "a\nb"}),
        "bad_request",
    );

    let list = devices(&mut laptop)["devices"].take();
    let shown = |at: usize| (&list[at]["current"], &list[at]["name"]);
    assert_eq!(shown(0), (&json!(true), &json!(null)));
    assert_eq!(shown(1), (&json!(false), &json!("Safari, iPhone")));
    let sign_out = |at: usize| json!({"type": "sign_out", "device": list[at]["device"]});
    site.player("Eve").ok(sign_out(1));
    assert_eq!(devices(&mut phone)["count"], 2);

    let made_the_code = [0, 1].map(|at| &list[at]["made_recovery_code"]);
    assert_eq!(made_the_code, [true, false]);
    let way_back = phone.ask(json!({"type": "device_code"}), "device_code")["code"].take();
    laptop.ok(sign_out(1));
    laptop.ok(sign_out(1));
    site.spectator()
        .refused(hello("code", way_back), "unknown_code");
    assert_eq!(phone.close_code(), 1013);
    assert_eq!(phones_other_tab.close_code(), 1013);
    site.spectator()
        .refused(hello("token", phone.token), "unknown_token");
    assert_eq!(devices(&mut laptops_other_tab)["count"], 1);

    assert_eq!(laptop.ask(sign_out(0), "welcome")["player"], json!(null));
    assert_eq!(laptops_other_tab.close_code(), 1013);
    laptop.refused(json!({"type": "devices"}), "name_required");
}

#[test]
fn with_too_many_devices_a_recovery_code_replaces_the_one_unused_for_longest() {
    let site = Site::with_flags(&[]);
    let mut oldest = site.player("Ada");
    let code = recovery_code(&mut oldest);
    site.sql("UPDATE tokens SET used_day = used_day - 1");
    for _ in 0..49 {
        recover(&site, &code);
    }
    assert_eq!(devices(&mut oldest)["count"], 50);
    assert_eq!(devices(&mut recover(&site, &code))["count"], 50);
    assert_eq!(oldest.close_code(), 1013);
}

#[test]
fn each_player_with_a_socket_on_any_node_counts_once_as_online() {
    let site = Site::start();
    let mut onlooker = site.spectator();
    let mut expect = |count: u32| {
        wait_until("the count is right", || {
            let answer = onlooker.ask(json!({"type": "online"}), "online");
            (answer["players"] == count).then_some(())
        });
    };
    let bo = site.player("Bo");
    let ada = site.player("Ada");
    let _adas_other_tab = ada.again(site.node());
    let _cy = site.player("Cy");
    let _di = site.player("Di");
    expect(4);
    drop((ada, bo));
    expect(3);
}
