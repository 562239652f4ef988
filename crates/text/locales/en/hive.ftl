hive-planned = Hive compiles the query into { $jobs ->
        [0] a plain read of the table's files, with no job
        [one] 1 MapReduce job
       *[other] { $jobs } MapReduce jobs
    }.
term-hive-stage = A plan is a chain of operators, each doing one thing to rows. It is cut into stages, which run one after another.
why-hive-planned = { $jobs ->
        [0] Each row can be answered by itself, so nothing has to be shuffled.
       *[other] A job has one shuffle, so each further grouping, sort or join on another key needs a job of its own.
    }
hive-job-started = Stage-{ $stage } starts as a job with { $reducers ->
        [0] no reducer
        [one] 1 reducer
       *[other] { $reducers } reducers
    }.
hive-local-started = Stage-{ $stage } reads the small side of the join into a hash table.
hive-fetch-started = The client reads the rows and prints them.
hive-stage-ended = Stage-{ $stage } is done, having read { $size }.
hive-result = The result has { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }.
hive-stopped = The statement was stopped.
why-hive-reducers-none = No rows need to be brought together, so the maps write the output themselves.
why-hive-reducers-planned = The plan fixes the number: one reducer for a total order or a grand total, or one for each bucket.
why-hive-reducers-set = mapreduce.job.reduces is set.
why-hive-reducers-estimated = The input is { $size }, and Hive gives each reducer up to { $share }.
why-hive-join-hinted = A MAPJOIN hint asks for the join to run in the maps.
why-hive-join-small = One side has only { $size }, within the limit of { $limit }, so each map holds it in memory and the join needs no shuffle.
why-hive-join-large = The side that could be held in memory has { $size }, over the limit of { $limit }, so both sides are shuffled by the join key.
why-hive-join-off = hive.auto.convert.join is off, so both sides are shuffled by the join key.
why-hive-join-full = A full outer join must find the unmatched rows of both sides, so both are shuffled by the join key.

term-metastore = The metastore knows each table's columns and directory. The rows themselves are ordinary files in HDFS.
hive-database-created = The database { $name } is created, as the directory { $path }.
hive-database-dropped = The database { $name } is dropped.
hive-table-created = The table { $name } is created. Its rows are whatever files lie in { $path }.
hive-view-created = The view { $name } is stored. It is only a query, and has no files.
hive-altered = The metastore's entry for { $name } changes.
hive-dropped = The table { $name } is dropped, and { $path } is deleted with it.
hive-forgotten = The metastore forgets { $name }. No file is deleted.
hive-copied = The file is copied into { $path }, unchanged and unchecked. It now belongs to { $name }.
hive-moved = The file is moved into { $path }, and is gone from where it was. It now belongs to { $name }.
hive-written = The finished output is moved from its staging directory into { $path }.

hive-rows-passed = { $first }{ $more ->
        [0] {""}
       *[other] {" "}({ $more } more follow.)
    }
hive-row-scan = The scan reads ({ $row }).
hive-row-reread = ({ $row }) is read back from the previous stage's file.
hive-row-filter = ({ $row }) meets the condition.
hive-row-select = The select computes ({ $row }).
hive-row-limit = ({ $row }) is within the limit.
hive-row-union = ({ $row }) joins the union.
hive-row-expand = The table function gives ({ $row }).
hive-row-transform = The script gives ({ $row }).
hive-row-partial-aggregate = The task sums up its own rows of a group as ({ $row }).
hive-row-final-aggregate = The reducer has all of a group, and gives ({ $row }).
hive-row-map-join = A look-up in the hash table gives ({ $row }).
hive-row-join = The reducer pairs rows with the same key, and gives ({ $row }).
hive-row-window = The window adds its values: ({ $row }).
hive-row-sorted = ({ $row }) comes out of the shuffle, in order.
hive-row-shuffle = ({ $row }) goes into the shuffle.
hive-row-hash-table = ({ $row }) goes into the hash table.
hive-row-write = ({ $row }) is written to a file.
hive-row-fetch = ({ $row }) goes into the result.
why-hive-scan = A scan turns a table's files into rows, and parses only the columns that the query needs.
why-hive-reread = Stages hand rows to each other through scratch files in HDFS.
why-hive-filter = Conditions are tested as early as possible, so that fewer rows travel on.
why-hive-select = A select computes expressions and drops the columns that are no longer needed.
why-hive-limit = A limit lets the first rows through, and then stops the reading.
why-hive-union = A union passes on the rows of all its inputs.
why-hive-expand = A table function makes any number of rows from each one.
why-hive-transform = Rows go to a script as lines of text, and its output lines become rows.
why-hive-partial-aggregate = Each task totals its own rows first, so one row for each group crosses the network instead of all of them.
why-hive-final-aggregate = The shuffle brings everything about a group to one reducer, which finishes its totals.
why-hive-map-join = Every map holds the small side in memory, so the large side never has to be shuffled.
why-hive-join = Both sides are shuffled by the join key, so rows that match meet in one reducer.
why-hive-window = The shuffle brings each partition together in order, so that a row can see its neighbours.
why-hive-sorted = The shuffle has done the sorting. The reducer only passes the rows on.
why-hive-shuffle = The key decides which reducer gets a row, and in what order.
why-hive-hash-table = The small side of a join is arranged by its key, for the maps to look up.
why-hive-write = Rows are written to a scratch directory, and count only once the whole stage has succeeded.
why-hive-fetch = The client prints the rows.

advice-hive-lookalike = The statement has “{ $found }” ({ $code }) where HiveQL needs a plain “{ $meant }”. Retype it with the input method set to English.
advice-hive-backticks = A name that is not made of ASCII letters and digits, or starts with an underscore, goes in backticks: `name`.
advice-hive-reserved = “{ $word }” is a reserved word. Choose another name, or put it in backticks: `{ $word }`.
advice-hive-long-delimiter = The default SerDe uses only the first byte of the delimiter '{ $delimiter }', so { $table } is cut in the wrong places. Use ROW FORMAT SERDE 'org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe' WITH SERDEPROPERTIES ('field.delim'='{ $delimiter }').
advice-hive-wrong-delimiter = { $table } expects '{ $declared }' between fields, but its file has '{ $found }', so each whole line lands in the first column. Create it with ROW FORMAT DELIMITED FIELDS TERMINATED BY '{ $found }'.
advice-hive-null-column = Values of { $table }.{ $column } such as “{ $example }” are not of type { $ty }, so they read as NULL. Check the type, the order of the columns, and stray lines, spaces or quotes.
advice-hive-header = The first line of { $table }'s file looks like a header, and is read as a row. Skip it with ALTER TABLE { $table } SET TBLPROPERTIES ('skip.header.line.count'='1').
advice-hive-encoding = A file of { $table } is not UTF-8; it looks like { $encoding }. Save it as UTF-8 and load it again.
advice-hive-date = Values of { $table }.{ $column } read as NULL because Hive knows only yyyy-MM-dd and yyyy-MM-dd HH:mm:ss, not “{ $example }”. Declare it as string and convert it with unix_timestamp(text, pattern).
advice-hive-moved = An earlier LOAD DATA moved { $path } to { $to }. Without LOCAL, a load moves its file instead of copying it.
advice-hive-only-hdfs = { $path } is in HDFS, not on this machine. Leave out LOCAL.
advice-hive-only-local = { $path } is on this machine, not in HDFS. Write LOAD DATA LOCAL INPATH.
advice-hive-sorted-as-text = { $column } is a string, so it is sorted as text: “{ $earlier }” comes before “{ $later }”. Sort by cast({ $column } as double), or declare a numeric type.
advice-hive-partitions-unknown = The directory of { $table } has files, but the metastore knows no partition of it. Run MSCK REPAIR TABLE { $table }.
advice-hive-script-encoding = { $path } is not UTF-8, so some of its characters are misread. Save it as UTF-8.
advice-hive-services-run = The metastore and HiveServer2 are set up and running already. Go on with hive or beeline.
advice-hive-empty-lines = A file of { $table } has empty lines. Hive reads each as a row of NULLs, and count(*) counts it.
