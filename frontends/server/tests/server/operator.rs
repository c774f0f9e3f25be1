use std::process::Command;

use snake_leaderboard::Level;

use crate::support::{Database, PASSWORD, Server, start, wins};

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn fail(command: &mut Command, words: &str) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
    message
}

#[test]
fn a_reset_password_replaces_the_old_one_and_its_sessions() {
    let (server, database) = start();
    let ann = server.register("Ann");
    let report = succeed(&mut database.command(&["reset-password", "ann"]));
    ann.get("/account").expect(401);
    server.try_sign_in("Ann", PASSWORD).expect(401);
    server.try_sign_in("Ann", report.split_whitespace().last().unwrap()).expect(201);
    fail(&mut database.command(&["reset-password", "Bob"]), "no player called Bob");
}

#[test]
fn a_removed_player_is_gone_from_a_running_server() {
    let (server, database) = start();
    let (ann, bob) = (server.register("Ann"), server.register("Bob"));
    ann.post("/wins", wins(Level::Easy).next().unwrap()).expect(200);
    succeed(&mut database.command(&["remove-player", "Ann"]));
    ann.get("/account").expect(401);
    assert_eq!(bob.get("/account").expect(200)["rank"], 1);
}

#[test]
fn a_backup_of_a_live_database_restores() {
    let (server, database) = start();
    let (ann, mut wins) = (server.register("Ann"), wins(Level::Easy));
    ann.post("/wins", wins.next().unwrap()).expect(200);
    succeed(&mut database.command(&["backup", "copy"]));
    ann.post("/wins", wins.next().unwrap()).expect(200);
    fail(&mut database.command(&["backup", "copy"]), "the file exists");

    let (copy, restored) = (database.folder.path().join("copy"), Database::new());
    if let Some(path) = restored.url.strip_prefix("sqlite:") {
        std::fs::copy(copy, path).unwrap();
    } else {
        succeed(Command::new("pg_restore").args(["--dbname", &restored.url]).arg(copy));
    }
    assert_eq!(ann.at(&Server::start(&restored, &[])).points(), 10);
}

#[test]
fn a_command_leaves_alone_a_database_that_no_server_has_used() {
    let database = Database::new();
    if let Some(path) = database.url.strip_prefix("sqlite:") {
        std::fs::write(path, "").unwrap();
    }
    for args in [["remove-player", "Ann"], ["reset-password", "Ann"], ["backup", "copy"]] {
        fail(&mut database.command(&args), "cannot find snake-server's tables in the");
    }
    assert!(!database.folder.path().join("copy").exists());
}

#[test]
fn the_default_database_is_a_private_file_in_the_data_folder() {
    let database = Database::new();
    let folder = database.folder.path().join("my data? 100%#");
    let command = |args: &[&str]| {
        let mut command = database.command(args);
        command.env_remove("DATABASE_URL").env("SNAKE_DATA_DIR", &folder);
        command
    };
    fail(&mut command(&["remove-player", "Ann"]), "no such file");
    Server::spawn(&mut command(&[])).register("Ann");
    Server::spawn(&mut command(&[])).sign_in("Ann");
    assert!(folder.join("server.db").is_file());
    #[cfg(unix)]
    for file in std::fs::read_dir(folder).unwrap() {
        let mode = std::os::unix::fs::MetadataExt::mode(&file.unwrap().metadata().unwrap());
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let (server, database) = start();
    let serve = |args: &[&str]| database.command(&[&["--listen", "127.0.0.1:0"], args].concat());
    let taken = server.origin.trim_start_matches("http://");
    fail(&mut database.command(&["--listen", taken]), "cannot listen on");
    fail(&mut serve(&["--site", "nowhere"]), "index.html");
    fail(&mut serve(&["--database", "snake.db"]), "sqlite:PATH");
    fail(&mut serve(&["--database", "sqlite::memory:"]), "is a file");
    std::fs::write(database.folder.path().join("notes"), "x".repeat(5000)).unwrap();
    fail(&mut serve(&["--database", "sqlite:notes"]), "not a database");
    // What listens there is no PostgreSQL.
    let url = format!("postgres://ann:secret@{taken}/snake?Password=secret");
    let message = fail(&mut serve(&["--database", &url]), "cannot open the PostgreSQL database");
    assert!(!message.contains("secret"), "{message}");

    database.sql("UPDATE _sqlx_migrations SET version = version + 1000");
    fail(&mut serve(&[]), "a newer snake-server");
    fail(&mut database.command(&["remove-player", "Ann"]), "another release");
    succeed(&mut database.command(&["backup", "copy"]));
}
