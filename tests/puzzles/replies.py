"""Ladders, the ways to write one, and the replies that a language model puts around one."""

import json
from itertools import pairwise

# Many pass through words that the markup or the prose uses too.
LADDERS = [
    ladder.split()
    for ladder in (
        "cold cord card ward warm",
        "cork work word lord load",
        "word wood good goad goal",
        "worm form ford word",
        "stop step stem seem",
        "chop shop stop step",
        "step seep seen teen then",
        "next text test best",
        "text tent tend bend",
        "that than then them",
        "lake make take tale",
        "lost last list fist",
        "path bath bate date",
        "cat cot dot dog",
        "wet get got hot",
        "fall fail tail toil",
        "stone store shore chore chose",
    )
]
KEYCAPS = ["🔟", *(f"{it}\ufe0f\u20e3" for it in "98765")]  # a countdown, which takes in ten


def joined(gap, form="{}"):
    return lambda words: gap.join(map(form.format, words))


def numbered(form, gap="\n", start=1):
    return lambda words: gap.join(form.format(*it) for it in enumerate(words, start))


def by_steps(form, gap="\n"):
    """The form has a number, the two words, and the letter before and after."""

    def step(number, before, after):
        old, new = next((it for it in zip(before, after, strict=False) if it[0] != it[1]), "xx")
        return form.format(n=number, a=before, b=after, x=old, y=new)

    return lambda words: gap.join(step(n, *it) for n, it in enumerate(pairwise(words), 1))


def within(form, markup):
    return lambda words: form.replace("@", markup(words))


def from_the_first(form, markup):
    return lambda words: form.format(words[0]) + markup(words)


def diagram(words):
    steps = (f"  N{at} --> N{at + 1}[{word}]" for at, word in enumerate(words[1:]))
    return (
        "\n```mermaid\ngraph LR\n" + "\n".join(steps).replace("N0", f"N0[{words[0]}]") + "\n```\n"
    )


MARKUPS = {
    "arrows": joined(" → "),
    "typed arrows": joined("->"),
    "commas": joined(", "),
    "spaces": joined(" "),
    "dashes": joined(" - "),
    "lines": joined("\n"),
    "arrows down": joined("\n↓\n"),
    "bold": joined(" → ", "**{}**"),
    "a bold letter": lambda words: " → ".join(f"{it[0]}**{it[1]}**{it[2:]}" for it in words),
    "spelled out": lambda words: " → ".join(map(" ".join, words)),
    "bullets": joined("\n", "* {}"),
    "numbers": numbered("{}. {}"),
    "numbers on a line": numbered("{}) {}", " "),
    "numbers in brackets": within("It is @.", numbered("({}) `{}`", ", ")),
    "keycaps": lambda words: " ".join(map("{} {}".format, KEYCAPS, words)),
    "remarks": numbered("{}. **{}** - a real word (the next step)"),
    "labels": numbered("Step {}: {}", start=0),
    "lines with changes": from_the_first("{}\n", by_steps("{b}   {x}→{y}")),
    "a fence": within("```text\n@\n```", joined("\n")),
    "a row": within("| @ |", joined(" | ")),
    "a table": within("| Step | Word | Note |\n|---|---|---|\n@", numbered("| {} | {} | fine |")),
    "a box": within(r"$$\boxed{@}$$", joined(r" \to ", r"\text{{{}}}")),
    "text in a box": within(r"$\boxed{\text{@}}$", joined(", ")),
    "an array": within(r"\begin{array}{c} @ \end{array}", joined(r" \\ ", r"\mathbf{{{}}}")),
    "HTML": within("<ol>@</ol>", joined("", "<li><b>{}</b></li>")),
    "a diagram": diagram,
    "JSON": lambda words: json.dumps(words),
    "records": within("[@]", numbered('{{"step": {}, "word": "{}"}}', ", ")),
    "steps": by_steps("Step {n}: {a} → {b} ({x} → {y})"),
    "legs": by_steps("Leg {n} of the way: {a} → {b}", "\n\n"),
    "steps on a line": by_steps("{a} -> {b}", ", "),
    "told": from_the_first("Start with {}. ", by_steps("Change {x} to {y} to get {b}.", " ")),
    "told under a heading": from_the_first(
        'Starting from "{}":\n\n', by_steps('Step {n}: Change "{x}" to "{y}" to get "{b}".')
    ),
    "told in quotes": by_steps('{n}. Swap the "{x}" of {a} for "{y}": "{b}"'),
    "told at length": by_steps('"{a}" becomes "{b}" when you replace the {x}.', " "),
    "becoming": by_steps("{a} becomes {b} by changing {x} to {y}."),
}

# Each reply's answer is {ladder}. The others are {longer}, which is wrong, and {jump}, which
# is shorter and wrong. Those are written with arrows.
REPLIES = [
    "{ladder}",
    "Here is the ladder:\n\n{ladder}\n\nEach step changes one letter of the word.",
    "To get from {begin} to {end}, we make a valid word at each step.\n\n{ladder}\n\nDone!",
    "Start: {begin}\nEnd: {end}\n\nSolution:\n{ladder}",
    "{begin} → {end}\n\n{ladder}",
    "<think>{longer}... hmm</think>\n<answer>{ladder}</answer>",
    "Try {longer}. No. Better:\n{ladder}",
    "{longer}\nWait, no.\n{ladder}",
    "Final answer: {jump}\n\nActually, that skips a rung. The answer is:\n{ladder}",
    "Final answer:\n{ladder}\n\nCan we do it in fewer? {jump}? No.",
    "{ladder}\n\nA shortcut such as {jump} doesn't work.",
    "{ladder}\n\nWhat about {jump}?\nOne of those steps changes two letters, so it is invalid.",
    "{ladder}\n\nSo {begin} → {end} takes four moves.",
    "{ladder}\n\nThat completes {begin} → {end}.",
    "{ladder}\n\nThis turns {begin} into {end}, and {second} and {penult} are both words.",
    "{ladder}\n\nNote that {begin} → {second} changes one letter, as does {penult} → {end}.",
    "{ladder}\n\nThe last step, {penult} → {end}, changes one letter.",
    "{ladder}\n\n{penult} - a hospital room\n{end} - fairly hot",
    "{ladder}\n\n{begin}: chilly\n{second}: a rope\n\nDone!",
    '{ladder}\n\n{{"start": "{begin}", "end": "{end}"}}',
    "{ladder}\n\nA shorter ladder is impossible. There is no ladder of two steps.",
    "{ladder}\n\nIs there a shorter one? No. None of these words is invalid.",
    "{ladder}\n\n<think>or {jump}",
]


def reply(form, markup, words, right):
    """``right`` is the puzzle's real ladder, from which the other attempts are made."""
    begin, second, *_, penult, end = right
    longer = [*right[:2], "x" * len(begin), *right[2:]]
    jump = [begin, end[:-1] + "q", end]
    others = {"longer": " → ".join(longer), "jump": " → ".join(jump)}
    ends = {"begin": begin, "second": second, "penult": penult, "end": end}
    return form.format(ladder=markup(words), **others, **ends)
