advice-waits-forever = 这条命令还在等待，但集群里已经不会再有任何变化，所以永远等不到结果。
advice-output-cut = 终端只显示一条命令输出的前 { $limit }。可以把输出重定向到文件，或者用管道交给 head 或 tail。
advice-odd-space = 有一个空格其实是特殊字符（{ $code }），网页或输入法会用它代替普通的半角空格。请切换到英文输入法重新输入。
