use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

pub(crate) const PASSWORD: &str = "correct horse";

#[derive(Clone)]
pub(crate) struct Client {
    agent: Agent,
    pub(crate) origin: String,
    pub(crate) token: Option<String>,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    headers: HeaderMap,
    pub(crate) text: String,
}

impl Answer {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The body, once the status is as expected.
    #[track_caller]
    pub(crate) fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        if status == 204 { Value::Null } else { serde_json::from_str(&self.text).unwrap() }
    }

    #[track_caller]
    pub(crate) fn refused(&self, status: u16, words: &str) {
        let body = self.expect(status);
        assert!(body["error"].as_str().unwrap().contains(words), "{body}");
    }
}

impl Client {
    pub(super) fn new(origin: &str) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        Self {
            agent: config.build().into(),
            origin: origin.into(),
            token: None,
            headers: Vec::new(),
        }
    }

    pub(crate) fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    /// The same player at another server.
    pub(crate) fn at(&self, server: &Self) -> Self {
        Self { token: self.token.clone(), ..server.clone() }
    }

    pub(crate) fn try_send(
        &self,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.origin));
        let bearer = self.token.iter().map(|token| ("authorization", format!("Bearer {token}")));
        for (name, value) in self.headers.iter().cloned().chain(bearer) {
            request = request.header(name, value);
        }
        let (parts, mut body) = self.agent.run(request.body(body)?)?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into();
        Ok(Answer { status: parts.status.as_u16(), headers: parts.headers, text })
    }

    /// Outside the API.
    pub(crate) fn visit(&self, path: &str) -> Answer {
        self.try_send("GET", path, "").unwrap()
    }

    pub(crate) fn send(&self, method: &str, path: &str, body: impl ToString) -> Answer {
        self.try_send(method, &format!("/api/v1{path}"), &body.to_string()).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub(crate) fn post(&self, path: &str, body: impl ToString) -> Answer {
        self.send("POST", path, body)
    }

    pub(crate) fn try_sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("/sessions", json!({"name": name, "password": password}))
    }

    #[track_caller]
    pub(crate) fn register(&self, name: &str) -> Self {
        self.holding(&self.post("/accounts", json!({"name": name, "password": PASSWORD})))
    }

    #[track_caller]
    pub(crate) fn sign_in(&self, name: &str) -> Self {
        self.holding(&self.try_sign_in(name, PASSWORD))
    }

    #[track_caller]
    pub(crate) fn points(&self) -> u64 {
        self.get("/account").expect(200)["points"].as_u64().unwrap()
    }

    #[track_caller]
    fn holding(&self, session: &Answer) -> Self {
        Self { token: Some(session.expect(201)["token"].as_str().unwrap().into()), ..self.clone() }
    }
}
