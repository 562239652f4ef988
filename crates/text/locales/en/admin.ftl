admin-setting-misspelt = Hadoop accepts the key { $key } but never reads it. Did you mean { $meant }?
admin-setting-in-wrong-file = { $key } has no effect in { $file }, because its default is loaded afterwards. Move it to { $proper }.
admin-setting-not-simulated = { $key } is a real Hadoop setting, but it changes nothing in this simulation.
admin-not-simulated = { $what } is not part of this simulation.
admin-already-running = This cluster is formatted and running from the start, so you can go straight on. To apply changed settings, run stop-all.sh and then start-all.sh.
admin-daemon-failed = The { $daemon } on { $host } stopped as soon as it started: { $error } (Its log is { $log })
admin-wrong-machine = No { $daemon } can run on { $host }. Here the DataNodes and NodeManagers run on node1, node2 and so on, which the workers file lists, and all other daemons on master.
admin-unknown-host = There is no machine called { $name }. This cluster has master and node1 to node{ $nodes }.
admin-reformatted = The new file system has a new cluster id. A DataNode whose data directory still holds the old one will refuse to join until you remove that directory, for example with: for n in $(cat $HADOOP_HOME/etc/hadoop/workers); do ssh $n rm -rf /tmp/hadoop-root/dfs/data; done
admin-no-keys-needed = These machines already let each other in without a password, so no real key is made or needed.
admin-stop-secondary-first = To make a checkpoint by hand, first run hdfs --daemon stop secondarynamenode. Or let the running one make its own within the hour: sleep 3660
admin-sim-usage = sim changes the simulated hardware:
    sim kill NODE | sim start NODE: switch a machine off or on
    sim slow NODE FACTOR: make it FACTOR times as slow (1 is normal)
    sim cut RACK | sim heal RACK: unplug a rack or plug it back in
    sim add RACK: put a new machine in a rack, or in the next new rack
    sim corrupt PATH BLOCK_INDEX [NODE]: damage one replica of a block (the first block is 0)
    sim corrupt BLOCK_ID [NODE]: the same, by a name such as blk_1073741825
    sim file PATH SIZE: make a file with blocks but no bytes, such as 1t
    sim table FILE [NAME]: print the HiveQL that makes a table from a file
    sim after SECONDS ...: do any of these later, and return at once
    sim export FILE.zip: pack your work as a project for a real cluster
admin-no-such-node = There is no node called { $name }. The nodes are node1 to node{ $nodes }.
admin-no-such-rack = There is no rack called { $name }. The racks are /rack1 to /rack{ $racks }.
admin-not-in-range = “{ $text }” should be a number from { $least } to { $most }.
admin-cluster-full = A cluster can have at most { $most } nodes.
