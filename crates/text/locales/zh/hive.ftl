hive-planned = Hive 把查询编译成{ $jobs ->
        [0] 对表文件的直接读取，不启动作业
       *[other] {" "}{ $jobs } 个 MapReduce 作业
    }。
term-hive-stage = 执行计划是一串“算子”，每个算子对行做一件事。计划被切成若干“阶段”（Stage），依次运行。
why-hive-planned = { $jobs ->
        [0] 每一行都能单独得出结果，所以不需要 Shuffle。
       *[other] 一个作业只有一次 Shuffle，所以每多一次按别的键分组、排序或连接，就要多一个作业。
    }
hive-job-started = Stage-{ $stage } 作为一个作业启动，有 { $reducers } 个 Reduce 任务。
hive-local-started = Stage-{ $stage } 把连接中的小表读进哈希表。
hive-fetch-started = 客户端读取各行并打印出来。
hive-stage-ended = Stage-{ $stage } 完成，共读取 { $size }。
hive-result = 结果有 { $rows } 行。
hive-stopped = 语句被中止。
why-hive-reducers-none = 没有需要汇集到一起的行，Map 任务直接写出结果。
why-hive-reducers-planned = 个数由计划决定：全局排序或全表汇总只能用一个，分桶则每桶一个。
why-hive-reducers-set = 设置了 mapreduce.job.reduces。
why-hive-reducers-estimated = 输入有 { $size }，Hive 让每个 Reduce 任务最多处理 { $share }。
why-hive-join-hinted = MAPJOIN 提示要求在 Map 端连接。
why-hive-join-small = 有一边只有 { $size }，不超过上限 { $limit }，所以每个 Map 任务把它放进内存，连接不需要 Shuffle。
why-hive-join-large = 可以放进内存的那一边有 { $size }，超过了上限 { $limit }，所以两边都按连接键 Shuffle。
why-hive-join-off = hive.auto.convert.join 已关闭，所以两边都按连接键 Shuffle。
why-hive-join-full = 全外连接要找出两边各自没有匹配的行，所以两边都按连接键 Shuffle。

term-metastore = 元数据库（Metastore）记录每张表的列和目录。数据本身只是 HDFS 里的普通文件。
hive-database-created = 创建了数据库 { $name }，对应目录 { $path }。
hive-database-dropped = 删除了数据库 { $name }。
hive-table-created = 创建了表 { $name }。{ $path } 里有什么文件，表里就有什么数据。
hive-view-created = 保存了视图 { $name }。它只是一条查询，没有文件。
hive-altered = 元数据库里 { $name } 的记录变了。
hive-dropped = 删除了表 { $name }，{ $path } 也一并删除。
hive-forgotten = 元数据库不再记录 { $name }，但没有删除任何文件。
hive-copied = 文件被原样复制到 { $path }，不做任何检查，从此属于 { $name }。
hive-moved = 文件被移动到 { $path }，原来的位置就没有了，从此属于 { $name }。
hive-written = 写好的结果从临时目录移入 { $path }。

hive-rows-passed = { $first }{ $more ->
        [0] {""}
       *[other] （后面还有 { $more } 行。）
    }
hive-row-scan = 扫描读到（{ $row }）。
hive-row-reread = 从上一阶段的文件里读回（{ $row }）。
hive-row-filter = （{ $row }）满足条件。
hive-row-select = Select 算出（{ $row }）。
hive-row-limit = （{ $row }）在 limit 之内。
hive-row-union = （{ $row }）汇入 union。
hive-row-expand = 表生成函数给出（{ $row }）。
hive-row-transform = 脚本给出（{ $row }）。
hive-row-partial-aggregate = 任务先把自己手里同一组的行汇总成（{ $row }）。
hive-row-final-aggregate = Reduce 任务收齐了一组，得出（{ $row }）。
hive-row-map-join = 查哈希表得到（{ $row }）。
hive-row-join = Reduce 任务把键相同的行配对，得到（{ $row }）。
hive-row-window = 窗口函数补上了它的值：（{ $row }）。
hive-row-sorted = （{ $row }）按顺序从 Shuffle 中出来。
hive-row-shuffle = （{ $row }）进入 Shuffle。
hive-row-hash-table = （{ $row }）放进哈希表。
hive-row-write = （{ $row }）写入文件。
hive-row-fetch = （{ $row }）成为结果的一行。
why-hive-scan = 扫描把表的文件变成行，并且只解析查询用得到的列。
why-hive-reread = 阶段之间通过 HDFS 里的临时文件传递数据。
why-hive-filter = 条件越早判断，往后传的行就越少。
why-hive-select = Select 计算表达式，并丢掉不再需要的列。
why-hive-limit = Limit 放行最前面的若干行，然后停止读取。
why-hive-union = Union 把所有输入的行都传下去。
why-hive-expand = 表生成函数能把一行变成任意多行。
why-hive-transform = 每行以文本的形式交给脚本，脚本输出的文本再变回行。
why-hive-partial-aggregate = 每个任务先汇总自己的行，这样每组只需经网络传一行。
why-hive-final-aggregate = Shuffle 把同一组的数据送到同一个 Reduce 任务，由它算出最终结果。
why-hive-map-join = 每个 Map 任务都把小表放在内存里，大表就不必 Shuffle 了。
why-hive-join = 两边都按连接键 Shuffle，能匹配的行就会在同一个 Reduce 任务里相遇。
why-hive-window = Shuffle 把每个分区的行按顺序排在一起，每一行就能看到前后的行。
why-hive-sorted = 排序已经由 Shuffle 完成，Reduce 任务只需把行传下去。
why-hive-shuffle = 键决定一行去哪个 Reduce 任务，也决定它的先后。
why-hive-hash-table = 连接中的小表按键整理好，供 Map 任务查找。
why-hive-write = 行先写到临时目录，整个阶段成功之后才算数。
why-hive-fetch = 客户端打印这些行。

advice-hive-lookalike = 语句里有“{ $found }”（{ $code }），而 HiveQL 需要半角的“{ $meant }”。请切换到英文输入法重新输入。
advice-hive-backticks = 名字里有英文字母和数字以外的字符，或以下划线开头时，要用反引号括起来：`名字`。
advice-hive-reserved = “{ $word }”是保留字。请换个名字，或用反引号括起来：`{ $word }`。
advice-hive-long-delimiter = 默认的 SerDe 只用分隔符 '{ $delimiter }' 的第一个字节，所以 { $table } 的字段会切错位置。请改用 ROW FORMAT SERDE 'org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe' WITH SERDEPROPERTIES ('field.delim'='{ $delimiter }')。
advice-hive-wrong-delimiter = { $table } 的字段分隔符是 '{ $declared }'，文件里用的却是 '{ $found }'，所以整行都进了第一列。建表时请写 ROW FORMAT DELIMITED FIELDS TERMINATED BY '{ $found }'。
advice-hive-null-column = { $table }.{ $column } 里像“{ $example }”这样的值不是 { $ty } 类型，所以读出来是 NULL。请检查类型、列的顺序，以及多余的行、空格或引号。
advice-hive-header = { $table } 的文件第一行像是表头，却被当成了数据。可以用 ALTER TABLE { $table } SET TBLPROPERTIES ('skip.header.line.count'='1') 跳过它。
advice-hive-encoding = { $table } 有文件不是 UTF-8 编码，看起来是 { $encoding }。请另存为 UTF-8 后重新导入。
advice-hive-date = { $table }.{ $column } 有值读出来是 NULL，因为 Hive 只认 yyyy-MM-dd 和 yyyy-MM-dd HH:mm:ss，不认“{ $example }”。请把它声明为 string，再用 unix_timestamp(文本, 格式) 转换。
advice-hive-moved = 之前的 LOAD DATA 已经把 { $path } 移动到了 { $to }。不带 LOCAL 的导入是移动文件，不是复制。
advice-hive-only-hdfs = { $path } 在 HDFS 里，不在本机上。请去掉 LOCAL。
advice-hive-only-local = { $path } 在本机上，不在 HDFS 里。请写 LOAD DATA LOCAL INPATH。
advice-hive-sorted-as-text = { $column } 是 string 类型，所以按文本排序：“{ $earlier }”排在“{ $later }”前面。请按 cast({ $column } as double) 排序，或把它声明为数值类型。
advice-hive-partitions-unknown = { $table } 的目录里有文件，但元数据库里没有它的任何分区。请执行 MSCK REPAIR TABLE { $table }。
advice-hive-script-encoding = { $path } 不是 UTF-8 编码，有些字符会被读错。请另存为 UTF-8。
advice-hive-services-run = 元数据库和 HiveServer2 已经配置好并在运行，直接使用 hive 或 beeline 即可。
advice-hive-empty-lines = { $table } 的文件里有空行。Hive 把每个空行都读成一行 NULL，count(*) 也会算上它。
