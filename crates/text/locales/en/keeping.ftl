workspace = Workspace
workspace-about = A workspace holds your files, HDFS, Hive's tables and your progress in the lessons.
workspace-saved = Saved in this browser.
workspace-saving = Saving…
workspace-unsaved = Not saved
workspace-full = Your latest work could not be saved: the browser's storage is full. The last good save is whole. Export the workspace, or delete large files.
workspace-no-storage = This browser does not let Howdah save your work, as happens in private windows. Export the workspace before you leave.
workspace-unsaveable = Your latest work could not be saved: a workspace can hold at most { $limit }. Delete some large files.
workspace-forked = This workspace was also changed in another tab. Nothing is lost: each tab now saves its own, and both open next time.
workspace-export = Export to a file
workspace-import = Open a file…
workspace-reset = Reset
workspace-reset-hint = Close this workspace and start an empty one. This can be undone.
workspace-was-reset = The workspace has been reset.
workspace-opened = The workspace has opened beside your own, which is unchanged. Nothing in it runs until you ask.
workspace-closed = Recently closed
workspace-summary = { $nodes ->
        [one] 1 node
       *[other] { $nodes } nodes
    }, { $size }
workspace-reopen = Reopen
workspace-delete = Delete for good
real-cluster = Take it to a real cluster
real-cluster-packing = Packing…
real-cluster-about = A Maven project, your data and HiveQL, and a script that repeats your work on real Hadoop.
undo = Undo
share = Share
share-title = Share this workspace
share-about = The link itself holds the whole workspace, with the open lesson. Nothing is uploaded.
share-link = Link
share-copy = Copy the link
share-copied = Copied
share-as-file = This workspace is too large for a link, so it has been downloaded as a file. Others open it under “Workspace”.

## Refusals
workspace-foreign = That is not a Howdah workspace.
workspace-damaged = That workspace is damaged or incomplete, and cannot be opened.
workspace-newer = That workspace was saved by a newer Howdah, in format { $version }. Open it with that release or a later one.
workspace-too-large = That workspace is too large: the limit is { $limit }.
link-broken = That link is damaged or has been cut short. Ask for it again, or for the workspace as a file.
link-too-large = That link holds more than a link may. Ask for the workspace as a file.
