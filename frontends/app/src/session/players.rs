//! Who is playing in this game, and on which server.

use snake_leaderboard::{Name, api};

use super::Context;
use crate::online::{Call, Endpoint, Outbox, day_before};
use crate::storage::{Change, ServerUrl};

impl Context<'_> {
    /// A tab that is loaded again keeps its player, whoever has since signed in elsewhere.
    pub(super) fn restore_player(&mut self) {
        let save = self.session.save();
        let player = match self.host.system().tab_player() {
            Some(own) => {
                save.players.iter().map(|player| &player.name).find(|name| name.as_str() == own)
            }
            None => save.signed_in.as_ref(),
        };
        let (player, saved_server) = (player.cloned(), save.settings.server.clone());
        let network = self.host.system().network();
        let own_server = network.map(|network| network.own_server());
        self.session.may_choose_server = own_server == Some(None);
        let server = own_server.and_then(|own| own.map_or(saved_server, |own| own.parse().ok()));
        self.connect(server, player);
    }

    /// Wins must not bring back a player whom another game has renamed or deleted.
    pub(super) fn check_player(&mut self) {
        let Some(name) = self.session.player.clone() else { return };
        if self.session.save().player(&name).is_none() {
            self.set_player(None);
            self.tell(&format!("{name} was renamed or deleted elsewhere, so you are now a guest."));
        }
    }

    fn connect(&mut self, server: Option<ServerUrl>, player: Option<Name>) {
        let system = self.host.system();
        system.set_tab_player(player.as_ref().map_or("", Name::as_str));
        if let Some(network) = system.network() {
            self.session.client.connect(server, player.as_ref(), network);
        }
        self.session.outbox = Outbox::default();
        self.session.player = player;
    }

    /// Another game may have signed the player in to the server.
    pub(super) fn reload_token(&mut self) {
        let (server, player) = (self.session.server().cloned(), self.session.player.as_ref());
        if let Some(network) = self.host.system().network() {
            self.session.client.connect(server, player, network);
        }
    }

    fn set_player(&mut self, player: Option<Name>) {
        self.connect(self.session.server().cloned(), player);
    }

    pub(crate) fn set_server(&mut self, server: Option<ServerUrl>) {
        if self.session.save().settings.server != server {
            self.commit(Change::Server(server.clone()));
        }
        if self.session.server() != server.as_ref() {
            // A later Sign out would not reach a token that is left behind.
            self.forget_token();
            self.connect(server, self.session.player.clone());
        }
    }

    /// Signs in on this device, and claims what the guest has won.
    pub(crate) fn sign_in(&mut self, name: &Name) {
        // On a shared device, a tap on the last player's name must not open their account.
        if !self.session.player.as_ref().is_some_and(|present| present.is_same(name)) {
            self.end_server_session();
        }
        let held = self.session.save().guest.points();
        self.commit(Change::SignIn(name.clone()));
        // An existing player keeps their own spelling.
        let name = self.session.save().player(name).map_or(name, |player| &player.name).clone();
        if held > 0 && self.session.notice.is_none() {
            self.tell(&format!("{held} points go to {name}."));
        }
        self.set_player(Some(name));
    }

    /// Signs in to an account, as the player of its name on this device.
    pub(crate) fn sign_in_with(&mut self, account: api::Session) {
        self.sign_in(&account.name);
        self.drop_closed_dailies(&account.name);
        let Some(network) = self.host.system().network() else { return };
        let stored = self.session.client.accept_token(&account.name, account.token, network);
        self.report(stored.map_err(|cause| format!("The sign-in will not be remembered: {cause}")));
    }

    /// Makes a player's rounds wait again, whatever the server made of them.
    pub(crate) fn send_again(&mut self, name: Name) {
        self.drop_closed_dailies(&name);
        self.commit(Change::ForgetVerdicts(name));
    }

    fn drop_closed_dailies(&mut self, name: &Name) {
        // In the easternmost time zones, the Daily of two days ago may still be open.
        if let Some(oldest_open) = day_before(self.session.today).and_then(day_before) {
            self.commit(Change::DropDailies(name.clone(), oldest_open.seed()));
        }
    }

    pub(crate) fn sign_out(&mut self) {
        self.end_server_session();
        self.commit(Change::SignOut);
        self.set_player(None);
    }

    pub(crate) fn rename_player(&mut self, to: Name) -> Result<(), String> {
        self.sync();
        let Some(from) = self.session.player.clone() else { return Ok(()) };
        if !from.is_same(&to) {
            if let Some(other) = self.session.save().player(&to) {
                return Err(format!("There is already a player called {}.", other.name));
            }
            self.end_server_session();
        }
        self.commit(Change::Rename { from, to: to.clone() });
        self.set_player(Some(to));
        Ok(())
    }

    pub(crate) fn delete_player(&mut self, name: &Name) {
        if self.session.player.as_ref() == Some(name) {
            self.end_server_session();
            self.set_player(None);
        }
        self.commit(Change::Delete(name.clone()));
    }

    /// The token goes from this device whether or not the server hears of it.
    fn end_server_session(&mut self) {
        if self.session.client.has_token() {
            _ = self.call::<()>(Endpoint::new("DELETE", "/session"));
            self.forget_token();
        }
    }

    pub(crate) fn forget_token(&mut self) {
        self.session.outbox = Outbox::default();
        let Some(network) = self.host.system().network() else { return };
        let removed = self.session.client.forget_token(network);
        self.report(removed.map_err(|cause| format!("Cannot forget the sign-in: {cause}")));
    }

    /// Starts a request. `None` if there is no server.
    pub(crate) fn call<T>(&mut self, endpoint: Endpoint) -> Option<Call<T>> {
        self.session.client.call(endpoint, self.host.system().network()?, self.now)
    }

    /// Takes in responses and sends what waits. Returns whether any call has its answer.
    pub(super) fn exchange(&mut self) -> bool {
        let Some(network) = self.host.system().network() else { return false };
        let received = self.session.client.receive(network, self.now);
        if let Some((id, verdict)) = self.session.outbox.finish(self.now)
            && let Some(server) = self.session.server().cloned()
        {
            self.commit(Change::Verdict(id, server, verdict));
        }
        if received.is_signed_out {
            self.forget_token();
            self.tell("The server has signed you out. Sign in again to send your wins.");
        }
        let session = &mut *self.session;
        if let Some(network) = self.host.system().network()
            && let Some(record) = session.store.save().record(session.player.as_ref())
        {
            session.outbox.start(record, &mut session.client, network, self.now);
        }
        received.has_answers
    }
}
