-- error
create table t (id int, name string, score double) row format delimited fields terminated by ',' tblproperties ('skip.header.line.count'='2147483648');
load data local inpath 'data/header.csv' into table t;
select max(name) from t;
