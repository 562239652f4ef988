-- error
create table t (id int, name string, score double) row format delimited fields terminated by ',' tblproperties ('skip.footer.line.count'='101');
load data local inpath 'data/header.csv' into table t;
select max(name) from t;
