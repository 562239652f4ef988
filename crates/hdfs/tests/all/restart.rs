//! What survives the NameNode's death, and how it finds the rest again.

use howdah_fs::{FileSystem, Path};
use howdah_hdfs::{AclChange, AclEntry, Client, Quota, Role, SafeModeAction, errors};
use howdah_sim::{Conf, Machines, Random};
use howdah_trace::NodeId;
use howdah_trace::event::{Change, HdfsEvent};

use crate::lab::{Lab, data, path, read, write};

/// Everything that a client can find out about the tree, snapshots included.
async fn describe(client: Client) -> Vec<String> {
    let (mut lines, mut pending) = (Vec::new(), vec![path("/")]);
    while let Some(directory) = pending.pop() {
        for status in client.list(&directory).await.unwrap_or_default() {
            let entry = &status.path;
            let attributes = (client.acl(entry).await, client.xattrs(entry).await, client.content_summary(entry).await);
            let bytes = if status.is_directory { Vec::new() } else { read(&client, entry.as_str()).await.unwrap() };
            lines.push(format!("{status:?} {attributes:?} {bytes:?}"));
            if status.is_directory {
                pending.extend([entry.clone(), entry.join(".snapshot")]);
            }
        }
    }
    lines
}

/// One operation on short random paths, so that they often collide. Many are refused, which is as it should be.
async fn meddle(client: &Client, random: &mut Random) -> howdah_sim::Result<()> {
    let mut any = || {
        let names: String = (0..=random.below(3)).map(|_| ["/a", "/b", "/ab"][random.below(3) as usize]).collect();
        Path::plain(&names)
    };
    let (one, other, number) = (any(), any(), random.below(40));
    let (name, bytes) = (format!("s{}", number % 3), vec![number as u8; number as usize]);
    match random.below(21) {
        0..=2 => client.mkdirs(&one).await,
        3..=6 => {
            write(client, one.as_str(), &bytes, howdah_fs::CreateOptions { overwrite: true, ..Default::default() })
                .await
        }
        7 | 8 => client.rename(&one, &other).await.map(drop),
        9 => client.delete(&one, true).await.map(drop),
        10 => {
            let mut writer = client.append(&one).await?;
            writer.write(data(&bytes)).await?;
            writer.close().await
        }
        11 => client.truncate(&one, (number / 2).into()).await.map(drop),
        12 => client.concat(&one, &[other]).await,
        13 => client.set_replication(&one, 1 + number as u16 % 4).await.map(drop),
        14 => client.set_quota(&one, Quota::Names(Some(1 + u64::from(number)))).await,
        15 => client.change_acl(&one, &AclChange::Modify(AclEntry::parse_list("default:user:bob:r-x", true)?)).await,
        16 => client.set_xattr(&one, "user.x", &bytes).await,
        17 => client.allow_snapshots(&one, number > 5).await,
        18 => client.create_snapshot(&one, Some(&name)).await.map(drop),
        19 => client.delete_snapshot(&one, &name).await,
        _ => client.set_owner(&one, Some(&name), None).await,
    }
}

#[test]
fn replay_rebuilds_whatever_was_done() {
    for seed in 0..30 {
        let conf = Conf::default().with("dfs.blocksize", 16).with("dfs.namenode.accesstime.precision", 0);
        let lab = Lab::with(seed, Machines::new(6, 2), conf);
        for round in 0..3 {
            lab.run(async move |client| {
                let mut random = Random::new(seed * 3 + round);
                for _ in 0..80 {
                    meddle(&client, &mut random).await.ok();
                }
            });
            lab.sleep(if round == 1 { 4_000 } else { 100 });
            let (before, disks) = (lab.run(describe), lab.disks());
            lab.restart(Role::NameNode);
            lab.settle();
            assert_eq!(lab.run(describe), before, "seed {seed}");
            let report = lab.report();
            assert_eq!((report.safe_mode, report.under_replicated, report.missing), (false, 0, 0), "seed {seed}");
            assert_eq!(lab.disks(), disks, "seed {seed}: a restart finds nothing to copy or delete");
        }
    }
}

#[test]
fn locations_come_from_reports_and_safe_mode_waits_for_them() {
    let lab = Lab::new();
    lab.put("/f", &[1; 160]);
    (1..=6).for_each(|node| lab.sim.change(Change::Kill(NodeId(node))));
    lab.restart(Role::NameNode);
    lab.sleep(1_000);
    let error = lab.run(async |client| client.mkdirs(&path("/d")).await).unwrap_err();
    assert_eq!(
        error.message,
        "Cannot create directory /d. Name node is in safe mode.\nThe reported blocks 0 needs additional 9 blocks to reach \
         the threshold 0.9990 of total blocks 10.\nThe minimum number of live datanodes is not required. Safe mode will be \
         turned off automatically once the thresholds have been reached. NamenodeHostName:master"
    );
    assert!(lab.cat("/f").unwrap_err().is(errors::SAFE_MODE));
    (1..=6).for_each(|node| lab.sim.change(Change::Start(NodeId(node))));
    lab.sleep(29);
    assert_eq!((lab.report().safe_mode, lab.cat("/f").unwrap()), (true, vec![1; 160]));
    lab.sleep(2);
    assert!(!lab.report().safe_mode);
}

fn loads(lab: &Lab) -> Vec<(u64, u64)> {
    let load = |event: &HdfsEvent| {
        if let HdfsEvent::NamespaceLoaded { image, edits, .. } = *event { Some((image, edits)) } else { None }
    };
    lab.events(load).into_iter().map(|(_, load)| load).collect()
}

#[test]
fn a_checkpoint_leaves_less_to_replay() {
    let lab = Lab::new();
    lab.put("/f", b"abc");
    lab.restart(Role::NameNode);
    lab.sleep(3_700);
    lab.restart(Role::NameNode);
    lab.settle();
    assert_eq!(loads(&lab), [(0, 9), (11, 1)]);
    assert_eq!(lab.cat("/f").unwrap(), b"abc");
}

#[test]
fn many_transactions_bring_the_checkpoint_forward() {
    let lab = Lab::with(1, Machines::new(3, 1), Conf::default().with("dfs.namenode.checkpoint.txns", 8));
    lab.sleep(130);
    lab.put("/f", b"abc");
    lab.sleep(1_000);
    assert_eq!(lab.events(|event| matches!(event, HdfsEvent::CheckpointUploaded { .. }).then_some(())), [(180.0, ())]);
}

#[test]
fn an_image_is_saved_only_in_safe_mode() {
    let lab = Lab::new();
    lab.run(async |client| {
        assert!(client.save_namespace().await.is_err());
        client.safe_mode(SafeModeAction::Enter).await.unwrap();
        client.save_namespace().await.unwrap();
    });
    lab.restart(Role::NameNode);
    assert_eq!(loads(&lab), [(5, 1)]);
}

#[test]
fn the_emptier_deletes_the_trash_between_one_and_two_intervals_later() {
    let lab = Lab::with(1, Machines::new(3, 1), Conf::default().with("fs.trash.interval", 60));
    lab.put("/f", b"abc");
    lab.run(async |client| client.move_to_trash(&path("/f")).await).unwrap().unwrap();
    lab.sleep(7_100);
    assert_eq!(lab.cat("/user/root/.Trash/260901100000/f").unwrap(), b"abc");
    lab.sleep(200);
    assert_eq!((lab.hdfs.peek("/user/root/.Trash").unwrap().len(), lab.disks().len()), (0, 0));
}
