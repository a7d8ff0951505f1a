"""The programs that call a solution, one for each language. Each runs in a scratch folder.

A runner loads the solution, and replies with its functions. Then, for each line on its input, which
names a function, it reads question.txt and replies. At the next line it calls the function, and
replies with the answer. To reply, it writes an object to reply.json and prints a line, ``replied``.
If "warm" follows the name, the solution keeps its state from the last call.

question.txt has a line each for the first word, the last, and each listed word.
A reply may have ``functions``, ``got`` and ``seconds``, or ``error`` and ``out_of_memory``.
"""
