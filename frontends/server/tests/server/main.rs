//! Runs real `snake-server` processes, on SQLite or on the PostgreSQL that `SNAKE_TEST_POSTGRES` names.
//! `.ci/server` does both.

mod accounts;
mod dailies;
mod durability;
mod limits;
mod operator;
mod pages;
mod ranks;
mod support;
mod wins;
