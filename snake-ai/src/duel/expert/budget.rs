//! When a search must stop.

/// A number of nodes, and a limit on their cost. Counting territory takes the longer the larger the
/// board and the longer its ways, so without the second a move in a large maze would take 100 times
/// as long as one on the large lawn.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    nodes: u32,
    work: u64,
    /// The work of a node apart from its territory.
    node_work: u64,
}

impl Budget {
    /// The most that a duel's nodes may cost on average. The default duel's cost about half of it.
    const DUEL_NODE_WORK: u64 = 580;
    /// Less, since several experts may have to move in one tick.
    const MELEE_NODE_WORK: u64 = 300;
    const SNAKE_WORK: u64 = 30;

    pub(super) fn new(nodes: u32, snakes: usize) -> Self {
        let allowed = if snakes > 2 { Self::MELEE_NODE_WORK } else { Self::DUEL_NODE_WORK };
        Self {
            nodes,
            work: u64::from(nodes) * allowed,
            node_work: Self::SNAKE_WORK * snakes as u64,
        }
    }

    #[inline(always)]
    pub(super) fn is_spent(&self, nodes: u32, territory_work: u64) -> bool {
        nodes >= self.nodes || u64::from(nodes) * self.node_work + territory_work >= self.work
    }
}
