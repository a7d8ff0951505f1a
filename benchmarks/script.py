"""The fewest steps, as someone without wordladder would find them: script.py BEGIN END FILE"""

import sys

begin, end, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    wanted = len(begin) + 1
    unseen = {line[:-1] for line in file if len(line) == wanted}
unseen -= {begin, end}
alphabet = set("".join(unseen) + begin + end)
smaller, larger, steps = {begin}, {end}, 1
while smaller:
    spellings = {
        word[:place] + letter + word[place + 1 :]
        for word in smaller
        for place in range(len(word))
        for letter in alphabet
    }
    if not spellings.isdisjoint(larger):
        sys.exit(print(steps))
    layer = spellings & unseen
    unseen -= layer
    smaller, larger = sorted((layer, larger), key=len)
    steps += 1
