//! A round as HTML: the figures, the garden and the arrow pads.

use snake_app::{Colour, Direction, Play, Stat};

use crate::canvas::canvases;
use crate::dom::matches;
use crate::markup::Node;
use crate::names::Named;

pub(super) fn play(play: &Play, behind_page: bool) -> Node {
    let pads = play.pads(matches("(any-pointer: coarse)"));
    let title = play.title.split(" · ").map(|part| Node::new("span", "").text(part));
    let prompt = play.prompt.as_deref().filter(|_| !behind_page).unwrap_or_default();
    let place = format!("--down:{}", if prompt.is_empty() { 0 } else { play.prompt_height() });
    Node::new("section", "play")
        .with("aria-label", "Round")
        .with_if(behind_page, "inert", "")
        .with_if(play.steered.is_empty(), "data-watching", "")
        .with("data-pads", &pads.len().to_string())
        .child(Node::new("h2", "").children(title))
        .child(Node::new("dl", "stats").children(play.stats.iter().map(stat)))
        .child(canvases("garden", "The garden"))
        .child(Node::new("p", "prompt").with("role", "status").with("style", &place).text(prompt))
        .children(pads.iter().copied().map(pad))
}

fn stat(stat: &Stat) -> Node {
    let figure = Node::new("div", "stat")
        .child(Node::new("dt", "").text(&stat.label))
        .child(Node::new("dd", "").text(&stat.value));
    stat.colour.into_iter().fold(figure, Node::carrying)
}

fn pad(colour: Colour) -> Node {
    let arrows = Direction::ALL.map(|direction| {
        Node::new("button", "")
            .carrying(direction)
            .with("aria-label", direction.name())
            .with("tabindex", "-1")
    });
    Node::new("div", "pad")
        .carrying(colour)
        .with("role", "group")
        .with("aria-label", &format!("Arrow pad, {}", colour.name()))
        .children(arrows)
}
