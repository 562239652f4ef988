//! `fsck`, the balancer, the offline viewers and the daemons' files, on a cluster that is not healthy.

use crate::support::{Lab, assert_has};

/// `/f` has the blocks `aaaa`, `bbbb` and `cc`, each with one replica.
fn lab_with_file() -> Lab {
    let mut lab = Lab::new();
    lab.ok("printf aaaabbbbcc | hdfs dfs -D dfs.blocksize=4 -D dfs.replication=1 -put - /f");
    lab
}

/// The node that holds a block of `/f`, and the path of its file there.
fn block_file(lab: &mut Lab, block: &str) -> (String, String) {
    let report = lab.ok(&format!("hdfs fsck -blockId {block}"));
    let node = report.split("datanode/rack: ").nth(1).unwrap().split('/').next().unwrap();
    (node.to_owned(), format!("/tmp/hadoop-root/dfs/data/current/BP-*/current/finalized/subdir0/subdir0/{block}"))
}

#[test]
fn fsck_finds_corruption_only_after_a_reader_has() {
    let mut lab = lab_with_file();
    assert_has(&lab.ok("sim corrupt /f 1; hdfs fsck /f"), &["is HEALTHY"]);
    assert_has(&lab.run("hdfs dfs -cat /f").stderr, &["cat: Checksum error: /f at 4 exp: "]);
    let check = lab.run("hdfs fsck /f");
    assert_eq!(check.status, 1);
    assert_has(
        &check.stdout,
        &["/f: CORRUPT 1 blocks of total size 4 B.", "  CORRUPT FILES:\t1\n", "replicated blocks:\t2 (66.666664 %)"],
    );
    assert_has(
        &lab.run("hdfs fsck / -list-corruptfileblocks").stdout,
        &["blk_1073741826\t/f\n", "has 1 CORRUPT files"],
    );
}

#[test]
fn fsck_saves_what_is_left_and_deletes_the_rest() {
    let mut lab = lab_with_file();
    let (node, file) = block_file(&mut lab, "blk_1073741826");
    lab.ok(&format!("ssh {node} 'rm {file}'; sleep 22000"));
    assert_has(&lab.run("hdfs fsck /f -files -blocks -move -delete").stdout, &["_1002 len=4 MISSING!\n", "is CORRUPT"]);
    assert_eq!(lab.ok("hdfs dfs -cat /lost+found/f/0; echo; hdfs dfs -cat /lost+found/f/1"), "aaaa\ncc");
    assert_has(&lab.ok("hdfs fsck /"), &["Total files:\t2\n", "is HEALTHY"]);
}

#[test]
fn fsck_names_blocks_that_are_all_in_one_rack() {
    let mut lab = Lab::new();
    let report = lab
        .ok("sim add /rack3; echo hi | hdfs dfs -put - /f; sim cut /rack2; sim cut /rack3; sleep 2000; hdfs fsck /f");
    assert_has(&report, &["Number of racks:\t\t1\n", "Mis-replicated blocks:\t\t0 (0.0 %)"]);
    let report = lab.ok("hdfs dfsadmin -safemode enter; sim heal /rack3; sleep 9; hdfs fsck /f");
    assert_has(
        &report,
        &["Replica placement policy is violated", "on 1 more rack(s). Total number of racks in the cluster: 2"],
    );
}

#[test]
fn a_block_file_that_is_overwritten_by_hand_is_corrupt() {
    let mut lab = lab_with_file();
    let (node, file) = block_file(&mut lab, "blk_1073741825");
    lab.ok(&format!("ssh {node} 'printf oops > {file}'"));
    assert_eq!(lab.ok("hdfs dfs -cat -ignoreCrc /f"), "oopsbbbbcc");
    assert_eq!(lab.run("hdfs dfs -cat /f").status, 1);
}

#[test]
fn the_balancer_fills_a_new_node_and_keeps_every_block_on_two_racks() {
    let mut lab = Lab::new();
    lab.ok("sim file /big 300g; sim add /rack1; sleep 5");
    let stubborn = lab.run("hdfs balancer -exclude node7,node8");
    assert_eq!((stubborn.status, stubborn.stdout.lines().count()), (0, 4), "{stubborn:?}");
    assert_has(&lab.ok("hdfs balancer -threshold 5"), &["10 GB", "The cluster is balanced. Exiting..."]);
    let report = lab.ok("hdfs dfsadmin -report -live");
    let percentages =
        report.lines().filter_map(|line| line.strip_prefix("DFS Used%: ")?.strip_suffix('%')?.parse().ok());
    let percentages: Vec<f64> = percentages.collect();
    assert!(percentages.len() == 8 && percentages.iter().all(|used| (used - percentages[0]).abs() <= 5.0), "{report}");
    assert_has(&lab.ok("hdfs fsck /"), &["Mis-replicated blocks:\t\t0 ", "Average block replication:\t3.0\n"]);
}

#[test]
fn the_balancer_gives_up_on_small_blocks_and_runs_alone() {
    let mut lab = Lab::new();
    lab.ok("sim file /big 300g; sim add /rack1; sleep 5");
    let fussy = lab.run("hdfs balancer -D dfs.balancer.getBlocks.min-block-size=200000000");
    assert_eq!(fussy.status, 253);
    assert_has(&fussy.stdout, &["No block has been moved for 5 iterations. Exiting..."]);
    let second = lab.run("hdfs balancer >/dev/null & sleep 5; hdfs balancer");
    assert_eq!(second.status, 252);
    assert_has(&second.stdout, &["Another Balancer is running."]);
}

#[test]
fn a_lost_name_directory_is_restored_from_the_last_checkpoint() {
    let mut lab = lab_with_file();
    lab.ok("sleep 3700; echo late | hdfs dfs -put - /late; stop-dfs.sh; rm -r /tmp/hadoop-root/dfs/name");
    lab.run("start-dfs.sh");
    assert_has(&lab.ok("cat $HADOOP_HOME/logs/*-namenode-*.log"), &["storage directory does not exist"]);
    lab.ok("hdfs namenode -importCheckpoint >/dev/null 2>&1 & sleep 60");
    assert_eq!(lab.ok("hdfs dfs -ls -C /; hdfs dfs -cat /f"), "/f\n/tmp\n/user\naaaabbbbcc");
}

#[test]
fn the_namenode_does_not_start_with_a_gap_in_its_log() {
    let mut lab = lab_with_file();
    lab.ok("hdfs dfsadmin -rollEdits; hdfs --daemon stop namenode; rm /tmp/hadoop-root/dfs/name/current/edits_0*");
    lab.run("hdfs --daemon start namenode");
    assert_has(
        &lab.ok("cat $HADOOP_HOME/logs/*-namenode-*.log"),
        &["gap in the edit log.  We expected txid 1, but got"],
    );
}

#[test]
fn the_viewers_keep_names_as_text_and_refuse_other_files() {
    let mut lab = Lab::new();
    lab.ok("hdfs dfs -mkdir '/<a & 数据>'; sleep 3700; cd /tmp/hadoop-root/dfs/name/current");
    for command in ["hdfs oiv -p XML -i fsimage_*6", "hdfs oev -i edits_0* -o -"] {
        let xml = lab.ok(command);
        let document = roxmltree::Document::parse(&xml).unwrap();
        assert!(
            document.descendants().any(|node| node.text().is_some_and(|text| text.ends_with("<a & 数据>"))),
            "{xml}"
        );
    }
    assert_has(&lab.ok("hdfs oev -p stats -i edits_0* -o -"), &["OP_MKDIR                            : 4\n"]);
    assert_has(&lab.ok("hdfs oiv -p FileDistribution -i fsimage_*6"), &["totalDirectories = 5\n"]);
    for (command, complaint) in [
        ("hdfs oiv -p XML -i VERSION", "Unrecognized FSImage"),
        ("hdfs oev -i fsimage_*6 -o -", "Unrecognized edit log"),
        ("hdfs oiv -i fsimage_*6", "no processor Web"),
        ("hdfs oiv -p XML -i nope", "nope (No such file or directory)"),
    ] {
        let outcome = lab.run(command);
        assert_eq!(outcome.status, 255);
        assert_has(&outcome.stderr, &[complaint]);
    }
}
