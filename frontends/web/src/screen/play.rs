//! A round as HTML: the figures, the garden, the timeline and the arrow pads.

use snake_app::{Colour, Direction, Play, Stat, Timeline};

use crate::canvas::{aspect_ratio, canvases};
use crate::dom::matches;
use crate::markup::Node;

/// `controls` are the buttons and the keys. There are none while a page is in front.
pub(super) fn play(play: &Play, controls: Option<[Node; 2]>, is_over: bool) -> Node {
    let pads = if is_over { &[] } else { play.pads(matches("(any-pointer: coarse)")) };
    let timeline = play.timeline.as_ref().filter(|_| !is_over);
    let title = play.title.iter().map(|part| Node::new("span", "").text(part));
    let prompt = play.prompt.as_deref().filter(|_| controls.is_some()).unwrap_or_default();
    let place = format!("--down:{}", if prompt.is_empty() { 0 } else { play.prompt_height() });
    Node::new("section", "play")
        .with("aria-label", "Round")
        .with("style", &aspect_ratio(&play.board))
        .with_if(controls.is_none(), "inert", "")
        .with_if(timeline.is_some(), "data-watching", "")
        .with("data-kind", play.kind.into())
        .with("data-pads", &pads.len().to_string())
        .child(Node::new("h2", "").children(title))
        .child(Node::new("dl", "stats").children(play.stats.iter().map(stat)))
        .child(canvases("garden", &play.board))
        .child(Node::new("p", "prompt").with("role", "status").with("style", &place).text(prompt))
        .children(timeline.map(seek_bar))
        .children(pads.iter().enumerate().map(|(seat, &colour)| pad(seat, colour)))
        .children(controls.into_iter().flatten())
}

fn stat(stat: &Stat) -> Node {
    let tally = stat.rounds_won.map(|won| Node::new("dd", "tally").text(&format!("won {won}")));
    Node::new("div", "stat")
        .of_snake(stat.colour)
        .with_if(stat.is_out, "data-out", "")
        .child(Node::new("dt", "").with("dir", "auto").text(&stat.label))
        .child(Node::new("dd", "").text(&stat.value.to_string()))
        .children(tally)
}

fn seek_bar(timeline: &Timeline) -> Node {
    let mark = timeline.mark.map(|tick| {
        Node::new("i", "").with("style", &format!("--at:{tick}/{}", timeline.ticks.max(1)))
    });
    let bar = Node::new("input", "")
        .with("type", "range")
        .with("aria-label", "Tick")
        .with("max", &timeline.ticks.to_string())
        .with("value", &timeline.tick.to_string());
    let caption = Node::new("p", "").text(timeline.caption.as_deref().unwrap_or_default());
    Node::new("div", "timeline").child(caption).child(bar).children(mark)
}

fn pad(seat: usize, colour: Colour) -> Node {
    let arrows = Direction::ALL.map(|direction| {
        Node::new("button", "")
            .with("data-direction", direction.into())
            .with("aria-label", direction.into())
            .with("tabindex", "-1")
    });
    Node::new("div", "pad")
        .of_snake(Some(colour))
        .with("data-seat", &seat.to_string())
        .with("role", "group")
        .with("aria-label", &format!("Arrow pad, {colour}"))
        .children(arrows)
}
