view-hive = Hive
hive-view-tables = Tables
hive-view-plan = Plan
hive-view-result = Result
hive-view-query = Query
hive-view-no-tables = There are no tables yet. Run the example in the HiveQL tab, or drop a CSV file on the Files tab and press its table button.
hive-view-no-plan = A query's plan appears here when it runs. Try the HiveQL tab, or type `hive` in the terminal.
hive-view-no-result = The rows of a `select` appear here when it ends.
hive-view-result-gone = Only the latest results are kept. Run the query again to see its rows.
hive-view-rows = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
hive-view-first-rows = first { $shown } of { $count } rows
hive-view-no-rows-yet = no rows yet
hive-view-kept = Only the first { $count } are kept. For all of them, use insert overwrite local directory.
hive-view-grid = Grid
hive-view-chart = Chart
hive-view-csv = Download CSV
hive-view-labels = Labels
hive-view-values = Bars
hive-view-no-numbers = A chart needs a column of numbers, such as a count or a sum.

hive-view-maps = in each map
hive-view-reducers = { $count ->
        [0] in each reducer
        [one] in 1 reducer
       *[other] in each of { $count } reducers
    }
hive-view-local = in the client, before the job
hive-view-fetch = in the client
hive-view-key = key
hive-view-columns-read = Columns: { $part } of { $whole }
hive-view-partitions-read = Partitions: { $part } of { $whole }
hive-view-bytes-read = Read by this stage: { $part } of { $whole }
hive-view-saved = That saves reading { $size }.
hive-view-saved-nothing = Pruning saves no bytes here: only ORC and Parquet can skip a column's bytes, and only in a file that is not tiny.

operator-scan = Scan
operator-reread = Read back
operator-filter = Filter
operator-select = Select
operator-limit = Limit
operator-union = Union
operator-expand = Explode
operator-transform = Script
operator-partial-aggregate = Partial totals
operator-final-aggregate = Final totals
operator-map-join = Map join
operator-join = Join
operator-window = Window
operator-sorted = Sorted
operator-shuffle = Shuffle
operator-hash-table = Hash table
operator-write = Write
operator-fetch = Fetch

hive-view-managed = Managed, { $format }. Dropping it deletes its files.
hive-view-external = External, { $format }. Dropping it keeps its files.
hive-view-view = A view: a stored query, with no files.
hive-view-show-rows = Show rows
hive-view-picks-bucket = picks the bucket
hive-view-picks-partition = picks the partition
hive-view-partitions = { $count ->
        [one] 1 partition, which is a directory
       *[other] { $count } partitions, each a directory
    }
hive-view-files = { $count ->
        [0] No files in
        [one] 1 file in
       *[other] { $count } files in
    }
hive-view-bucket = Bucket { $number }
hive-view-definition = Definition
