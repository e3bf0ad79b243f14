"""The settings and numbers that exercises on diagnostic tests share."""

from collections.abc import Mapping, Sequence

SCREENS = (
    {"items": "patients", "item": "patient", "ill": "infected", "tool": "a screening test"},
    {"items": "messages", "item": "message", "ill": "malicious", "tool": "a mail filter"},
    {"items": "welds", "item": "weld", "ill": "cracked", "tool": "an ultrasound scan"},
    {
        "items": "card payments",
        "item": "payment",
        "ill": "fraudulent",
        "tool": "a bank's fraud test",
    },
    {"items": "ash trees", "item": "tree", "ill": "diseased", "tool": "a sap test"},
)
ACCURACY_STORY = (
    "{tool!c} gives a positive result for {sensitivity:.0%} of {items} that are {ill} (its "
    "sensitivity). It gives a negative result for {specificity:.0%} of those that are not (its "
    "specificity)."
)
SCREEN_STORY = ACCURACY_STORY + " Of all the {items} tested, {prevalence:.0%} are {ill}."

# No value is in both lists, so that swapping the two rates always shows.
ACCURACIES: Mapping[str, Sequence[float]] = {
    "sensitivity": (0.7, 0.75, 0.8, 0.85, 0.9),
    "specificity": (0.88, 0.92, 0.93, 0.94, 0.96, 0.97),
}
RARE_CONDITIONS = {**ACCURACIES, "prevalence": (0.02, 0.03, 0.04, 0.05, 0.06, 0.08)}
