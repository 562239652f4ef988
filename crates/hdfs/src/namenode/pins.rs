//! Keeping the blocks that snapshots need.
//!
//! A directory's snapshots and its present state form a row of versions. A file pins its blocks once for each version
//! that has it while the next does not. So a new snapshot pins nothing, and a file is paid for when it first changes.

use std::rc::Rc;

use super::NameNode;
use crate::namespace::{Edit, File, Inode, names};

impl NameNode {
    /// Works out the rows and their pins when the namespace has been loaded.
    pub(super) fn index_snapshots(&mut self) {
        let namespace = self.namespace.clone();
        for path in &namespace.snapshottable {
            let Some(present) = namespace.get(path) else { continue };
            let mut row: Vec<_> = present.snapshots().into_iter().flat_map(|all| all.values().cloned()).collect();
            row.sort_by_key(|snapshot| snapshot.modified);
            steps(&row, present).for_each(|(older, newer)| self.pin(older.files_released_between(None, newer)));
            self.snapshot_rows.extend((!row.is_empty()).then(|| (path.clone(), row)));
        }
    }

    /// Takes a snapshot that has been deleted out of its row.
    pub(super) fn unpin_snapshot(&mut self, path: &str, snapshot: &Inode) {
        let root = Rc::clone(&self.namespace.root);
        let (Some(row), Some(present)) = (self.snapshot_rows.get_mut(path), root.at(path)) else { return };
        let Some(index) = row.iter().position(|member| **member == *snapshot) else { return };
        row.remove(index);
        let (older, newer) = (row[..index].last().cloned(), row.get(index).cloned());
        if row.is_empty() {
            self.snapshot_rows.remove(path);
        }
        let newer = newer.as_deref().unwrap_or(present);
        self.unpin(snapshot.files_released_between(older.as_deref(), newer));
    }

    /// Applies an edit to the namespace, and pins what it takes away from the latest snapshot.
    pub(super) fn apply_keeping_snapshots(&mut self, edit: &Edit) -> Option<()> {
        let is_moved = matches!(edit, Edit::Delete { .. } | Edit::Rename { .. });
        if let Some((present, kept)) = edit.path().and_then(|path| self.with_latest_snapshot(path))
            && (is_moved || present.file().is_some())
        {
            self.pin(present.files_shared_with(&kept));
        }
        self.namespace.apply(edit)?;
        if let Edit::Rename { to, .. } = edit
            && let Some((present, kept)) = self.with_latest_snapshot(to)
        {
            self.unpin(present.files_shared_with(&kept));
        }
        Some(())
    }

    /// Whether a snapshot has one of the blocks of the file at `path`.
    pub(super) fn is_in_snapshot(&self, path: &str, file: &File) -> bool {
        let is_unchanged = self.with_latest_snapshot(path).is_some_and(|(present, kept)| present == kept);
        file.blocks.iter().any(|block| is_unchanged || self.block(block.id).is_some_and(|info| !info.pins.is_empty()))
    }

    /// What is at `path` now, and what the latest snapshot has there.
    fn with_latest_snapshot(&self, path: &str) -> Option<(Rc<Inode>, Rc<Inode>)> {
        let row_at = |(end, _): (usize, &str)| Some((self.snapshot_rows.get(&path[..end.max(1)])?, &path[end..]));
        let (row, below) = path.match_indices('/').find_map(row_at)?;
        let kept = names(below).try_fold(row.last()?, |inode, name| inode.directory()?.children.get(name))?;
        Some((self.namespace.shared(path)?, Rc::clone(kept)))
    }

    fn pin(&mut self, files: Vec<&File>) {
        for file in files {
            file.blocks.iter().for_each(|block| self.enter_block(*block, file).pins.push(file.replication));
        }
    }

    fn unpin(&mut self, files: Vec<&File>) {
        for file in files {
            for block in &file.blocks {
                self.update_block(block.id, |info| {
                    if let Some(index) = info.pins.iter().rposition(|pin| *pin == file.replication) {
                        info.pins.swap_remove(index);
                    }
                });
            }
        }
    }
}

/// Each snapshot of a row with the version after it.
pub(super) fn steps<'a>(row: &'a [Rc<Inode>], present: &'a Inode) -> impl Iterator<Item = (&'a Inode, &'a Inode)> {
    let snapshots = row.iter().map(|snapshot| &**snapshot);
    snapshots.clone().zip(snapshots.skip(1).chain([present]))
}
