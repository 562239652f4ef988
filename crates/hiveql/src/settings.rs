//! The settings that Hive acts on here.

use howdah_bulk::{Bulk, bulk};

howdah_sim::settings! {
    /// Where new databases and the default database's tables go.
    WAREHOUSE = "hive.metastore.warehouse.dir" => "/user/hive/warehouse";
    /// Where queries keep their files while they run.
    SCRATCH = "hive.exec.scratchdir" => "/tmp/hive";
    /// The format of a table without `stored as`.
    DEFAULT_FORMAT = "hive.default.fileformat" => "TextFile";
    /// Whether `alter` refuses to change a column to a type that its values may not fit.
    CHECK_TYPE_CHANGES = "hive.metastore.disallow.incompatible.col.type.changes" => "true";
    /// Under `throw`, `msck` fails at a file where it expects partitions.
    CHECK_PATHS = "hive.msck.path.validation" => "throw";
    /// The largest `skip.footer.line.count` of a table that can be read.
    MAX_FOOTER = "hive.file.max.footer" => "100";
    /// Only `mr` is accepted.
    ENGINE = "hive.execution.engine" => "mr";

    /// Whether `hive` prints the names of a result's columns.
    PRINT_HEADER = "hive.cli.print.header" => "false";
    /// Whether the prompt shows the database.
    PRINT_DATABASE = "hive.cli.print.current.db" => "false";
    /// The word of the prompt.
    PROMPT = "hive.cli.prompt" => "hive";
    /// Whether a script goes on after a statement fails.
    IGNORE_ERRORS = "hive.cli.errors.ignore" => "false";
    /// Whether progress and timings are left out, as with `-S`.
    SILENT = "hive.session.silent" => "false";
    /// Whether a result's names include the table's.
    UNIQUE_NAMES = "hive.resultset.use.unique.column.names" => "true";
    /// Whether variables are filled in.
    SUBSTITUTE = "hive.variable.substitute" => "true";
    /// With `none`, a name in backticks in a select list is a regular expression.
    QUOTED_NAMES = "hive.support.quoted.identifiers" => "column";
    /// Whether a number in `group by` is a position in the select list.
    GROUP_POSITIONS = "hive.groupby.position.alias" => "false";
    /// Likewise in `order by`.
    ORDER_POSITIONS = "hive.orderby.position.alias" => "true";
    /// Turns on both of those.
    ALL_POSITIONS = "hive.groupby.orderby.position.alias" => "false";

    /// `strict` turns all the strict checks on, and `nonstrict` off.
    MODE = "hive.mapred.mode" => "";
    /// Refuses joins without keys. Hive 2 has it on.
    STRICT_PRODUCTS = "hive.strict.checks.cartesian.product" => "false";
    /// Refuses `load` into a bucketed table. Hive 2 has it on.
    STRICT_BUCKETS = "hive.strict.checks.bucketing" => "false";
    /// Refuses to compare a `bigint` with a string or a `double`. Hive 2 has it on.
    STRICT_TYPES = "hive.strict.checks.type.safety" => "false";
    /// Refuses `order by` without `limit`, and reading a partitioned table without a condition on its partitions.
    STRICT_SIZE = "hive.strict.checks.large.query" => "false";

    /// Which queries need no job: `none`, `minimal` or `more`.
    FETCH_CONVERSION = "hive.fetch.task.conversion" => "more";
    /// The largest input that is filtered without a job.
    FETCH_THRESHOLD = "hive.fetch.task.conversion.threshold" => "1073741824";
    /// Whether `count(*)` is answered from the metastore's statistics where those are accurate.
    USE_STATISTICS = "hive.compute.query.using.stats" => "true";
    /// Whether `insert` keeps those statistics.
    GATHER_STATISTICS = "hive.stats.autogather" => "true";
    /// Whether maps aggregate their own rows first.
    MAP_AGGREGATION = "hive.map.aggr" => "true";
    /// Whether `group by` takes two jobs, the first of which deals rows out evenly.
    SKEWED_GROUPS = "hive.groupby.skewindata" => "false";
    /// Whether a join with a small side runs in the maps.
    AUTO_MAP_JOIN = "hive.auto.convert.join" => "true";
    /// The largest side that counts as small.
    SMALL_TABLE_BYTES = "hive.mapjoin.smalltable.filesize" | "hive.smalltable.filesize" => "25000000";
    /// Whether `MAPJOIN` hints are ignored.
    IGNORE_HINTS = "hive.ignore.mapjoin.hint" => "true";
    /// The input that gets one reducer.
    BYTES_PER_REDUCER = "hive.exec.reducers.bytes.per.reducer" => "256000000";
    /// The most reducers that an estimate gives.
    MAX_REDUCERS = "hive.exec.reducers.max" => "1009";
    /// Whether small jobs run in the client.
    AUTO_LOCAL = "hive.exec.mode.local.auto" => "false";
    /// The largest input of such a job.
    AUTO_LOCAL_BYTES = "hive.exec.mode.local.auto.inputbytes.max" => "134217728";

    /// Whether `insert` may take partitions from its rows.
    DYNAMIC_PARTITIONS = "hive.exec.dynamic.partition" => "true";
    /// Under `strict`, the first partition column must be given.
    DYNAMIC_MODE = "hive.exec.dynamic.partition.mode" => "strict";
    /// The most partitions that one statement makes.
    MAX_PARTITIONS = "hive.exec.max.dynamic.partitions" => "1000";
    /// The most that one task makes.
    MAX_PARTITIONS_PER_NODE = "hive.exec.max.dynamic.partitions.pernode" => "100";
    /// Whether text and SequenceFile output is compressed, with MapReduce's output codec.
    COMPRESS_OUTPUT = "hive.exec.compress.output" => "false";
    /// Whether a further job merges the small text files of a job without reducers.
    MERGE_MAP_FILES = "hive.merge.mapfiles" => "true";
    /// Likewise for a job with reducers.
    MERGE_REDUCE_FILES = "hive.merge.mapredfiles" => "false";
    /// Files are merged if their mean size is below this.
    MERGE_BELOW = "hive.merge.smallfiles.avgsize" => "16000000";
}

/// What Hive changes of Hadoop's defaults.
pub(crate) const HADOOP: [(&howdah_sim::Setting, &str); 2] =
    [(howdah_mapreduce::settings::REDUCES, "-1"), (howdah_mapreduce::settings::MAX_SPLIT, "256000000")];

/// Hive 2.3's other keys, each as `key=default`.
const OTHERS: Bulk = bulk!(include_str!("hive-defaults.txt"));

/// Families of keys that are left out of that file, and keys of other versions that courses still set.
const ACCEPTED: &str = "hive.llap. hive.tez. hive.spark. hive.server2. hive.druid. hive.metastore. hive.vectorized. \
    hive.compactor. hive.txn. hive.materializedview. hive.strict. hive.enforce. hive.mapred. hive.stats. hive.optimize.";

/// The default of any key that Hive 2.3 knows.
pub(crate) fn default(key: &str) -> Option<&'static str> {
    let own = ALL.iter().find(|setting| setting.key == key).map(|setting| setting.default);
    own.or_else(|| OTHERS.text().lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')))
}

/// Why `set` refuses a value, as `SetProcessor` words it.
pub(crate) fn refusal(key: &str, value: &str) -> Option<String> {
    let Some(default) = default(key) else {
        let is_known = !key.starts_with("hive.") || ACCEPTED.split(' ').any(|family| key.starts_with(family));
        return (!is_known).then(|| format!("hive configuration {key} does not exists."));
    };
    if key == ENGINE.key && value != "mr" {
        return Some(format!("Howdah does not support the execution engine {value}: queries run on MapReduce"));
    }
    let is_misfit = default.parse::<i64>().is_ok() && value.parse::<i64>().is_err();
    is_misfit.then(|| format!("'SET {key}={value}' FAILED because {key} expects INT type value."))
}
