//! Disjoint sets of small numbers.

/// Union-find with path halving. The least member of a set is its root.
pub(super) struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Each of `0..len` in a set of its own.
    pub(super) fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect() }
    }

    pub(super) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Merges the sets of `a` and `b`, and says whether they were two.
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
