use howdah_trace::event::HiveAdvice;

use crate::{Texts, say};

impl Texts {
    pub fn hive_advice(&self, advice: &HiveAdvice) -> String {
        use HiveAdvice::*;
        match advice {
            LookAlike { found, plain } => self.lookalike("advice-hive-lookalike", *found, *plain),
            NameNeedsBackticks => self.get("advice-hive-backticks"),
            ReservedWord { word } => say!(self, "advice-hive-reserved", word = word),
            LongDelimiter { table, delimiter } => {
                say!(self, "advice-hive-long-delimiter", table = table, delimiter = delimiter)
            }
            WrongDelimiter { table, declared, found } => {
                say!(self, "advice-hive-wrong-delimiter", table = table, declared = declared, found = found)
            }
            NullColumn { table, column, ty, example } => {
                say!(self, "advice-hive-null-column", table = table, column = column, ty = ty, example = example)
            }
            EmptyLines { table } => say!(self, "advice-hive-empty-lines", table = table),
            HeaderRow { table } => say!(self, "advice-hive-header", table = table),
            Encoding { table, encoding } => say!(self, "advice-hive-encoding", table = table, encoding = encoding),
            DateSpelling { table, column, example } => {
                say!(self, "advice-hive-date", table = table, column = column, example = example)
            }
            FileWasMoved { path, to } => say!(self, "advice-hive-moved", path = path, to = to),
            OtherFileSystem { path, local: true } => say!(self, "advice-hive-only-hdfs", path = path),
            OtherFileSystem { path, local: false } => say!(self, "advice-hive-only-local", path = path),
            SortedAsText { column, earlier, later } => {
                say!(self, "advice-hive-sorted-as-text", column = column, earlier = earlier, later = later)
            }
            ScriptEncoding { path } => say!(self, "advice-hive-script-encoding", path = path),
            ServicesRun => self.get("advice-hive-services-run"),
            PartitionsUnknown { table } => say!(self, "advice-hive-partitions-unknown", table = table),
        }
    }
}
