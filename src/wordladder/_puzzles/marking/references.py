"""Writes out what a reply refers to by a name: a diagram's nodes, or one of several options."""

import re

_DIAGRAM = re.compile(r"(?m)^[ \t]*+(?:graph|flowchart) (?:LR|RL|TD|TB|BT)\b((?:.++\n?|\n(?=.))*+)")
_NODE = re.compile(r"""\b(\w++)(?:[\[({]++"?(\w++)"?[\])}]++)?""")
_KIND = r"(?i:option|candidate|ladder|attempt|choice)"
_OPTION = re.compile(rf"(?m)^[-*# \t]*+(?:{_KIND} )?([A-H1-9])[.):*]++ (.++)")
# A bare number may be a count of steps.
_CHOICE = re.compile(
    rf"""(?mx) (?i: \b (?: answer | choice ) (?: \s is | : ) | \b (?: choose | pick | go \s with ) )
    [\s*]++ (?: {_KIND} \s ([A-H1-9]) | ([A-H]) ) [*.!]*+ [ \t]*+ $"""
)


def with_references_resolved(reply: str, begin: str) -> str:
    reply = _DIAGRAM.sub(_with_labels, reply) if "-->" in reply else reply
    return _with_the_choice(reply, begin)


def _with_labels(diagram: re.Match[str]) -> str:
    """In Mermaid, "A[cat] --> B[cot]" names two nodes, and "B --> C[dot]" uses one again."""
    labels = {name: label for name, label in _NODE.findall(diagram[0]) if label}
    return _NODE.sub(lambda node: labels.get(node[1], node[0]), diagram[1])


def _with_the_choice(reply: str, begin: str) -> str:
    """Put the option's ladder in place of "the answer is B"."""
    options = {name: text for name, text in _OPTION.findall(reply) if begin in text.lower()}

    def written_out(choice: re.Match[str]) -> str:
        option = options.pop(choice[1] or choice[2], None)
        return f"answer: {option}" if option else choice[0]

    return _CHOICE.sub(written_out, reply) if options else reply
