use std::fs;

use crate::support::{Database, Server, daily, start, today};

#[test]
fn a_name_stays_text() {
    let (server, _database) = start();
    for name in ["<script>x</script>", "'; DROP TABLE wins--", "\"&amp;%s$1\\"] {
        let player = server.register(name);
        player.post("/dailies", daily(today(0), "classic", 1)).expect(200);
        assert_eq!(player.get("/leaderboard").expect(200)["you"]["name"], name);
    }
    for path in ["/leaderboard".into(), format!("/leaderboard?date={}", today(0))] {
        let page = server.visit(&path);
        assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
        assert!(
            page.text.contains("&lt;script&gt;x") && !page.text.contains("<script"),
            "{page:?}"
        );
        assert!(page.text.contains("&quot;&amp;amp;%s$1\\"), "{page:?}");
    }
    assert_eq!(server.visit("/").header("location"), "leaderboard");
}

#[test]
fn the_page_links_each_open_daily_and_says_when_a_board_has_run_out() {
    let (server, _database) = start();
    let ann = server.register("Ann");
    for date in [-1, 0, 1].map(today) {
        let link = format!("?date={date}&amp;speed=classic");
        let is_linked = || server.visit("/leaderboard?date=2027-01-01").text.contains(&link);
        let before = is_linked();
        let is_open = ann.post("/dailies", daily(date, "classic", 1)).status == 200;
        // A date may open or close between two requests.
        assert!([before, is_linked()].contains(&is_open), "{date}");
    }
    assert!(server.visit("/leaderboard?offset=50").text.contains("no more players"));
}

#[test]
fn an_address_with_a_page_in_it_is_told_what_to_take_off() {
    let (server, _database) = start();
    server.visit("/leaderboard/api/v1/health").refused(404, "take /leaderboard off");
}

#[test]
fn the_site_is_marked_compressed_and_cached_by_name() {
    let database = Database::new();
    let site = database.folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "<!doctype html><title>Snake</title>").unwrap();
    fs::write(database.folder.path().join("private.txt"), "private").unwrap();
    let files = [
        (
            "snake-0123456789abcdef_bg.wasm",
            "application/wasm",
            "public, max-age=31536000, immutable",
        ),
        ("base-0123abcd.css", "text/css; charset=utf-8", "public, max-age=31536000, immutable"),
        ("sw.js", "text/javascript; charset=utf-8", "no-cache"),
    ];
    for name in files.map(|(name, ..)| name).into_iter().chain([".hidden"]) {
        fs::write(site.join(name), name.repeat(1000)).unwrap();
    }
    let server = Server::start(&database, &["--site", "site"]);

    for (name, kind, caching) in files {
        let with =
            |header, value: &str| server.with_header(header, value).visit(&format!("/{name}"));
        assert_eq!(with("accept-encoding", "br, gzip;q=0.0").text, name.repeat(1000));
        let file = with("accept-encoding", "br, gzip;q=0.5");
        assert_eq!(with("if-none-match", file.header("etag")).status, 304);
        assert_eq!(with("if-none-match", server.visit("/").header("etag")).status, 200);
        let headers =
            ["content-type", "cache-control", "content-encoding"].map(|name| file.header(name));
        assert_eq!(headers, [kind, caching, "gzip"]);
        assert!(file.text.len() < 500);
    }
    for path in ["/", "/index.html"] {
        let page = server.visit(path);
        assert_eq!(page.text, r#"<!doctype html><meta name="snake-server"><title>Snake</title>"#);
        assert_eq!(page.header("cache-control"), "no-cache");
        assert!(page.header("content-security-policy").contains("frame-ancestors 'none'"));
        assert_eq!(page.header("x-content-type-options"), "nosniff");
    }
    for path in
        ["/../private.txt", "/%2e%2e/private.txt", "/gone-0123abcd.js", "/.hidden", "/api/v1/sw.js"]
    {
        let missing = server.visit(path);
        missing.refused(404, "nothing");
        assert_eq!(missing.header("cache-control"), "no-store");
    }
    assert_eq!(server.get("/leaderboard").header("cache-control"), "no-store");
}

#[test]
fn the_description_is_whole_and_every_operation_in_it_is_served() {
    let (server, _database) = start();
    let answer = server.get("/openapi.json");
    let description = answer.expect(200);
    for reference in answer.text.split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    let mut count = 0;
    for (path, operations) in description["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let answer =
                server.send(&method.to_uppercase(), &path.replace("{date}", "2027-01-02"), "");
            assert!([200, 400, 401].contains(&answer.status), "{method} {path}: {answer:?}");
            count += 1;
        }
    }
    assert_eq!(count, 13);
}
