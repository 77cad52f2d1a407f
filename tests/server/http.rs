//! The HTTP routes. Export and import have a suite of their own.

use serde_json::json;

use crate::support::{Answer, DRAW, PASS, Site, agent};

#[test]
fn a_room_reads_as_a_spectators_snapshot() {
    let site = Site::start();
    let mut table = site.table(json!({}));
    table.play(PASS);
    let snapshot = site.spectator().watch(&table.room);
    assert_eq!(
        site.get(&format!("/api/v1/rooms/{}", table.room)).json(),
        snapshot
    );
}

#[test]
fn a_position_is_reached_by_moves_or_given_as_a_board() {
    let site = Site::start();
    let by_moves = site.get(&format!("/api/v1/position?moves={PASS}")).json();
    assert_eq!(by_moves["state"]["legal"], json!(["e3", "f6"]));
    let rows: Vec<String> = serde_json::from_value(by_moves["state"]["board"].clone()).unwrap();
    let by_board = site
        .get(&format!(
            "/api/v1/position?board={}&turn=black",
            rows.concat()
        ))
        .json();
    assert_eq!(by_board["state"]["legal"], json!(["e3", "f6"]));
    assert_eq!(
        site.get("/api/v1/position?moves=f4").json()["start"],
        json!({"kind": "classic"})
    );
    assert_eq!(
        site.get("/api/v1/position?moves=f5d6c3d3c4").json()["opening"],
        "Tiger"
    );
}

#[test]
fn analysis_is_exact_near_the_end() {
    let site = Site::start();
    let late = site
        .get(&format!("/api/v1/analysis?moves={}", &DRAW[..118]))
        .json();
    assert_eq!(
        late,
        json!({"moves": [{"square": "b1", "score": 0}], "exact": true, "line": "b1", "proven": ["b1"]})
    );
    let early = site.get("/api/v1/analysis?moves=f5").json();
    assert_eq!(
        (early["moves"].as_array().unwrap().len(), &early["exact"]),
        (3, &json!(false))
    );
}

#[test]
fn every_error_is_json_with_a_fitting_status() {
    let site = Site::start();
    for (path, status, code) in [
        ("/nowhere", 404, "not_found"),
        ("/api/v1/nowhere", 404, "not_found"),
        ("/api/v1/rooms/abc", 404, "room_not_found"),
        ("/api/v1/rooms/%00%ff/record", 404, "room_not_found"),
        ("/api/v1/rooms?cursor=x", 400, "bad_request"),
        ("/api/v1/rooms?status=x", 400, "bad_request"),
        ("/api/v1/position?moves=f5f5", 400, "bad_request"),
        ("/api/v1/analysis?board=bw&turn=black", 400, "bad_request"),
        ("/api/v1/qr", 400, "bad_request"),
        ("/api/v1/import", 405, "bad_request"),
        ("/ws", 400, "bad_request"),
    ] {
        let answer = site.get(path);
        assert_eq!(
            (answer.status, &answer.json()["code"]),
            (status, &json!(code)),
            "{path}"
        );
    }
}

#[test]
fn pages_carry_security_headers_and_can_be_revalidated() {
    let site = Site::start();
    for path in ["/", "/r/k3v9x0q2m7ab", "/join/7h2k9qxm"] {
        let page = site.get(path);
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';"),
            "{policy}"
        );
        assert_eq!(page.headers["x-content-type-options"], "nosniff");
        assert_eq!(page.headers["referrer-policy"], "no-referrer");
        let again = agent()
            .get(site.node().url() + path)
            .header("if-none-match", &page.headers["etag"]);
        assert_eq!(Answer::read(again.call().unwrap()).status, 304);
    }
}

#[test]
fn a_browser_at_a_wrong_address_gets_a_page_and_an_invite_has_a_preview() {
    let site = Site::start();
    for (path, status, holds) in [
        ("/help/", 200, r#"<base href="./../">"#),
        ("/no/such/page", 404, r#"<base href="./../../">"#),
        ("/api/v1/nowhere", 404, r#""code":"not_found""#),
        (
            "/join/7h2k9qxm",
            200,
            r#""og:title" content="You are invited"#,
        ),
        (
            "/join/7h2k9qxm/",
            200,
            r#""og:title" content="You are invited"#,
        ),
    ] {
        let request = agent().get(site.node().url() + path);
        let answer = Answer::read(request.header("accept", "text/html").call().unwrap());
        assert_eq!(answer.status, status, "{path}");
        assert!(answer.text.contains(holds), "{path}");
        let has_policy = answer.headers.contains_key("content-security-policy");
        assert!(has_policy || path.starts_with("/api"), "{path}");
    }
}
