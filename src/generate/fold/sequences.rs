//! Sequences of small numbers that can be cut and joined in logarithmic time.
//!
//! Each sequence is a treap: a binary tree that has the items in order from left to right, and
//! stays shallow because every item lies below those of a higher, arbitrary priority.

/// A number that stands in exactly one sequence.
pub(super) type Item = u32;

/// A sequence, named by the item at the root of its treap. Cutting or joining it changes the name.
pub(super) type Sequence = u32;

/// The sequence of no items. It has a node too, which spares every function a special case.
const EMPTY: Sequence = 0;

#[derive(Clone, Copy)]
struct Node {
    left: Sequence,
    right: Sequence,
    /// How many items lie below this one, itself included.
    len: u32,
}

pub(super) struct Sequences {
    nodes: Vec<Node>,
    /// Most of the time goes to following these, and apart from the nodes they fit the cache better.
    parents: Vec<Item>,
}

impl Sequences {
    /// Each of the items from 1 to `last` in a sequence of its own.
    pub(super) fn new(last: usize) -> Self {
        let mut nodes = vec![Node { left: EMPTY, right: EMPTY, len: 1 }; last + 1];
        nodes[EMPTY as usize].len = 0;
        Self { nodes, parents: vec![EMPTY; last + 1] }
    }

    pub(super) fn len(&self, sequence: Sequence) -> usize {
        self.node(sequence).len as usize
    }

    pub(super) fn sequence_of(&self, mut item: Item) -> Sequence {
        while self.parent(item) != EMPTY {
            item = self.parent(item);
        }
        item
    }

    /// How many items come before `item` in its sequence.
    pub(super) fn position(&self, mut item: Item) -> usize {
        let mut before = self.len(self.node(item).left);
        while self.parent(item) != EMPTY {
            let parent = self.parent(item);
            if self.node(parent).right == item {
                before += self.len(self.node(parent).left) + 1;
            }
            item = parent;
        }
        before
    }

    /// Takes `item` out of its sequence, and returns what came before it and what came after it.
    pub(super) fn cut_out(&mut self, item: Item) -> (Sequence, Sequence) {
        let Node { left: mut before, right: mut after, .. } = self.node(item);
        let mut parent = self.parent(item);
        self.make_root(item, EMPTY, EMPTY);
        let mut child = item;
        while parent != EMPTY {
            let (node, grandparent) = (self.node(parent), self.parent(parent));
            if node.left == child {
                after = self.make_root(parent, after, node.right);
            } else {
                before = self.make_root(parent, node.left, before);
            }
            (child, parent) = (parent, grandparent);
        }
        self.parents[before as usize] = EMPTY;
        self.parents[after as usize] = EMPTY;
        (before, after)
    }

    /// Makes one sequence of two.
    pub(super) fn join(&mut self, first: Sequence, second: Sequence) -> Sequence {
        if first == EMPTY {
            second
        } else if second == EMPTY {
            first
        } else if priority(first) > priority(second) {
            let right = self.join(self.node(first).right, second);
            self.make_root(first, self.node(first).left, right)
        } else {
            let left = self.join(first, self.node(second).left);
            self.make_root(second, left, self.node(second).right)
        }
    }

    fn node(&self, item: Item) -> Node {
        self.nodes[item as usize]
    }

    fn parent(&self, item: Item) -> Item {
        self.parents[item as usize]
    }

    fn make_root(&mut self, item: Item, left: Sequence, right: Sequence) -> Sequence {
        let len = self.node(left).len + 1 + self.node(right).len;
        self.nodes[item as usize] = Node { left, right, len };
        self.parents[item as usize] = EMPTY;
        self.parents[left as usize] = item;
        self.parents[right as usize] = item;
        item
    }
}

/// Scrambles an item's bits. This decides only the shape of a treap, and so changes no maze.
fn priority(item: Item) -> u32 {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let product = item.wrapping_mul(GOLDEN_RATIO);
    (product ^ (product >> 16)).wrapping_mul(GOLDEN_RATIO)
}
