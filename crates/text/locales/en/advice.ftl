advice-waits-forever = This command is waiting, but nothing in the cluster can change any more, so the wait would never end.
advice-output-cut = The terminal shows only the first { $limit } of a command's output. Redirect it to a file, or pipe it through head or tail.
advice-odd-space = One of the spaces is a special character ({ $code }), which web pages and input methods put in place of a plain space. Type it again with the input method set to English.
