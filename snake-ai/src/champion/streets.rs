//! The one-way streets that the champion keeps to: a [`Cover`] as a graph that is quick to search.
//!
//! Every cell leads into one switch and out of another. The ways out of switch `s` are nodes `2s`
//! and `2s + 1`. Along a wall a switch has one way in and one way out, and its odd node is a blank
//! that can never be entered. Twin cells share a node.

use alloc::boxed::Box;

use snake_core::{Cell, Direction, Solo};

use super::table::{NEVER, Node, Table, Tick};
use crate::blocks::{Cover, Grid, Twins};

/// One step the wrong way, in place of three round a face of four cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortcut {
    pub(super) skipped: [Node; 2],
    pub(super) end: Node,
}

#[derive(Clone, Copy, Debug)]
struct Links {
    /// The next node on this one's own loop.
    ahead: Node,
    /// The node before it on that loop. A blank is its own.
    behind: Node,
    /// The faces on either side: a move by exit `i` comes alongside face `i` of the node that it
    /// enters. A whole wall is one face.
    faces: [u16; 2],
}

#[derive(Clone)]
pub(super) struct Streets {
    nodes: Box<Grid<Node>>,
    links: Table<Links>,
    ways: Table<[Direction; 2]>,
    shortcuts: Table<[Option<Shortcut>; 2]>,
    /// For each node, the switch that it leads into.
    switches: Table<u16>,
    /// 0 for each node, but [`NEVER`] for a blank.
    empty: Table<Tick>,
    twins: Option<Twins>,
    area: usize,
    /// Switches with two ways out have the lowest numbers.
    fork_count: usize,
    face_count: usize,
}

impl Streets {
    pub(super) fn new(cover: &Cover) -> Self {
        let area = cover.steps().count();
        let fork_count =
            cover.steps().filter(|&(cell, _)| cover.crossing(cell).is_some()).count() / 2;
        let mut streets = Self {
            nodes: Box::new(Grid::filled(Node::MAX)),
            links: Table::default(),
            ways: Table::default(),
            shortcuts: Table::default(),
            switches: Table::default(),
            empty: Table::default(),
            twins: cover.twins,
            area,
            fork_count,
            face_count: 0,
        };
        streets.number_nodes(cover);
        streets.link(cover);
        streets.number_faces();
        streets.find_shortcuts();
        streets
    }

    /// The number of nodes that are not blanks.
    pub(super) fn area(&self) -> usize {
        self.area
    }

    pub(super) fn node_count(&self) -> usize {
        2 * self.switch_count()
    }

    pub(super) fn switch_count(&self) -> usize {
        self.area - self.fork_count
    }

    pub(super) fn fork_count(&self) -> usize {
        self.fork_count
    }

    pub(super) fn face_count(&self) -> usize {
        self.face_count
    }

    /// The tick on which each node can be entered when there is no snake.
    pub(super) fn empty(&self) -> &Table<Tick> {
        &self.empty
    }

    #[inline]
    pub(super) fn node(&self, cell: Cell) -> Node {
        self.nodes[cell]
    }

    /// The node that twin cells share.
    pub(super) fn twin_node(&self) -> Option<Node> {
        self.twins.map(|twins| self.node(twins.spare))
    }

    /// The exit that stays on the node's loop, and then the one that crosses to the next.
    #[inline]
    pub(super) fn exits(&self, node: Node) -> [Node; 2] {
        let ahead = self.links[node].ahead;
        [ahead, ahead ^ 1]
    }

    #[inline]
    pub(super) fn entries(&self, node: Node) -> [Node; 2] {
        [self.links[node].behind, self.links[node ^ 1].behind]
    }

    #[inline]
    pub(super) fn faces(&self, node: Node) -> [u16; 2] {
        self.links[node].faces
    }

    /// For each node, the switch that it leads into.
    #[inline]
    pub(super) fn switches(&self) -> &Table<u16> {
        &self.switches
    }

    /// Whether `to` is one of the exits of `from`.
    #[inline]
    pub(super) fn leads(&self, from: Node, to: Node) -> bool {
        self.switches[from] == to / 2
    }

    #[inline]
    pub(super) fn shortcuts(&self, from: Node) -> [Option<Shortcut>; 2] {
        self.shortcuts[from]
    }

    /// The move that takes the head of `position`, which is at `from`, to `to` by an exit or a shortcut.
    #[inline]
    pub(super) fn way(&self, position: &Solo, from: Node, to: Node) -> Direction {
        let along = |from, to| self.ways[from][usize::from(self.links[from].ahead != to)];
        // The steps through the spare cell are those through its twin, in the other order.
        match self.twins {
            Some(twins) if position.snake().head() == twins.spare => {
                self.ways[self.links[from].behind][0]
            }
            Some(twins) if to == self.node(twins.spare) && takes_spare(twins, position) => {
                self.ways[to][0]
            }
            _ if self.leads(from, to) => along(from, to),
            _ => along(to, from).opposite(),
        }
    }

    fn number_nodes(&mut self, cover: &Cover) {
        let (mut forks, mut others) = (0.., self.fork_count as Node..);
        for (cell, way) in cover.steps() {
            let ahead = cover.ahead(cell, way);
            if self.nodes[ahead] == Node::MAX {
                let crossing = cover.crossing(cell);
                let numbers = if crossing.is_some() { &mut forks } else { &mut others };
                self.nodes[ahead] = 2 * numbers.next().unwrap_or_default();
                if let Some(crossing) = crossing {
                    self.nodes[crossing.exit] = self.nodes[ahead] + 1;
                }
            }
        }
        if let Some(Twins { spare, covered }) = self.twins {
            self.nodes[spare] = self.nodes[covered];
        }
    }

    fn link(&mut self, cover: &Cover) {
        let count = self.node_count();
        self.links.reset(count, Links { ahead: 0, behind: 0, faces: [0; 2] });
        (0..count as Node).for_each(|node| self.links[node].behind = node);
        self.ways.reset(count, [Direction::Up; 2]);
        self.switches.reset(count, 0);
        self.empty.reset(count, NEVER);
        for (cell, way) in cover.steps() {
            let (node, ahead) = (self.node(cell), self.node(cover.ahead(cell, way)));
            self.links[node].ahead = ahead;
            self.links[ahead].behind = node;
            self.ways[node] = [way, cover.crossing(cell).map_or(way, |crossing| crossing.way)];
            self.switches[node] = ahead / 2;
            self.empty[node] = 0;
        }
    }

    /// A face is a circuit that takes the same kind of exit wherever it can.
    fn number_faces(&mut self) {
        let nodes = 0..self.node_count() as Node;
        for (side, exit) in [(0, 1), (1, 0)] {
            nodes.clone().for_each(|node| self.links[node].faces[side] = u16::MAX);
            for mut node in nodes.clone().filter(|&node| self.empty[node] == 0) {
                let face = self.face_count as u16;
                self.face_count += usize::from(self.links[node].faces[side] == u16::MAX);
                while self.links[node].faces[side] == u16::MAX {
                    self.links[node].faces[side] = face;
                    node = self.round_face(node, exit);
                }
            }
        }
    }

    fn find_shortcuts(&mut self) {
        self.shortcuts.reset(self.node_count(), [None; 2]);
        for from in (0..self.node_count() as Node).filter(|&node| self.empty[node] == 0) {
            self.shortcuts[from] = [0, 1].map(|exit| {
                let mut node = from;
                let face @ [first, second, end, last] = [(); 4].map(|()| {
                    node = self.round_face(node, exit);
                    node
                });
                let has_twin = self.twin_node().is_some_and(|twin| face.contains(&twin));
                (last == from && !self.leads(from, end) && !has_twin)
                    .then_some(Shortcut { skipped: [first, second], end })
            });
        }
    }

    fn round_face(&self, node: Node, exit: usize) -> Node {
        let exits = self.exits(node);
        if self.empty[exits[exit]] == 0 { exits[exit] } else { exits[0] }
    }
}

/// Whether a head that enters the twins' node does so by the spare cell.
///
/// A meal on one twin would hold the tail on the other, and leave the head no way on. So a head that
/// is right behind the tail takes the cell that the tail leaves.
fn takes_spare(Twins { spare, covered }: Twins, position: &Solo) -> bool {
    let tail = position.snake().tail();
    tail == spare || (tail != covered && position.has_fruit_at(spare))
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use snake_core::{Board, Maze, Mode};

    use super::*;
    use crate::blocks::Layout;

    /// The safety argument rests on these facts alone.
    #[test]
    fn every_board_and_built_in_maze_has_sound_streets() {
        let sizes = (4..=64).flat_map(|width| (4..=64).map(move |height| (width, height)));
        let lawns = sizes.map(|(width, height)| Maze::from(Board::new(width, height).unwrap()));
        for maze in lawns.chain(Maze::NAMES.map(|name| Maze::built_in(name).unwrap())) {
            for mode in [Mode::Classic, Mode::Wrap] {
                let start = Solo::in_maze(mode, &maze).unwrap();
                let cover =
                    Cover::new(&Layout::of(&start)).unwrap().turned_under(start.snake()).unwrap();
                let streets = Streets::new(&cover);
                assert_eq!(
                    streets.area() + usize::from(cover.twins.is_some()),
                    cover.layout.cells().count()
                );
                assert_switches_pair_up(&streets, &cover);
                assert_eq!(reachable_nodes(&streets), streets.area(), "{start}");
            }
        }
    }

    fn assert_switches_pair_up(streets: &Streets, cover: &Cover) {
        let mut ways_in = vec![0; streets.switch_count()];
        for (cell, _) in cover.steps() {
            let node = streets.node(cell);
            ways_in[usize::from(streets.switches[node])] += 1;
            for (exit, way) in streets.exits(node).into_iter().zip(streets.ways[node]) {
                let next = streets.node(cover.layout.neighbour(cell, way).unwrap());
                assert!(
                    streets.empty[exit] == NEVER
                        || (exit == next && streets.entries(exit).contains(&node))
                );
            }
        }
        let ways_out = streets
            .empty
            .pairs()
            .iter()
            .map(|exits| exits.iter().filter(|&&opens| opens == 0).count());
        assert!(ways_out.eq(ways_in));
    }

    fn reachable_nodes(streets: &Streets) -> usize {
        let mut opens = streets.empty.clone();
        let (mut stack, mut count) = (vec![0], 0);
        while let Some(node) = stack.pop() {
            if core::mem::replace(&mut opens[node], NEVER) == 0 {
                count += 1;
                stack.extend(streets.exits(node));
            }
        }
        count
    }
}
