"""A comparison in plain words."""

import math

from app.tuning.editing.values import counted
from app.tuning.results.comparison import FEWEST, Comparison, Difference, MeasureResult, Preference
from app.tuning.results.measures import Measure


def sentence(measure: Measure, difference: Difference) -> str:
    first, second, estimate, unit = difference.first, difference.second, difference.estimate, difference.unit
    if difference.verdict == "identical":
        return f"{first} and {second} gave the same value every time."
    if estimate is None:
        have = f"{difference.count} {'with both' if unit == 'tester' else 'on the smaller side'}"
        return f"Too few {unit}s to tell {first} from {second}: {have}, and it takes at least {FEWEST[unit]}."
    # A difference of two percentages is in points.
    suffix = "%" if difference.percent else " points" if measure.unit == "%" else f" {measure.unit}".rstrip()
    reach = (estimate.high - estimate.low) / 2 or abs(estimate.mean) or 1
    digits = min(max(0, math.ceil(math.log10(2 / reach))), 3)
    most = 100 if suffix == " points" else math.inf
    mean, low, high = (_size(min(abs(part), most), digits) for part in estimate[:3])
    if difference.verdict == "unclear":
        return f"No clear difference: {first} is between {low}{suffix} below {second} and {high}{suffix} above."
    near, far = (high, low) if measure.lower_leads else (low, high)
    claim = f"{first} {measure.lead.format(mean + suffix)} than {second} ({near} to {far}{suffix})"
    if difference.verdict == "unsettled":
        return f"Not settled: perhaps {claim}, but among so many comparisons that could be chance."
    return f"{claim}."


def findings(comparison: Comparison) -> list[str]:
    """Each difference that is claimed, with its measure."""
    found = [
        f"{result.measure.label}: {sentence(result.measure, one)}"
        for result in comparison.measures
        for one in result.differences
        if one.verdict == "different"
    ]
    return [*found, f"Preference: {preference_words(comparison.preference)}"] if comparison.preference.wins else found


def no_findings(comparison: Comparison) -> str:
    if comparison.tests:
        return "No difference is beyond chance. That does not show that there is none: more testers see smaller ones."
    return f"Too few testers to tell: it takes at least {FEWEST['tester']} who have played each preset."


def preference_words(preference: Preference) -> str:
    votes = preference.votes
    if not any(votes.values()):
        return "Nobody has given a preference yet."
    tally = ", ".join(f"{votes[name]} for {name or 'none'}" for name in sorted(votes, key=lambda name: -votes[name]))
    wins = " and ".join(f"{winner} to {loser}" for winner, loser in preference.wins)
    return f"Testers prefer {wins} ({tally})." if wins else f"{tally}, which does not settle it."


def method(comparison: Comparison) -> str:
    if not comparison.tests:
        return "Each tester counts once, however many trials they played."
    return (
        "Each tester counts once, by their own difference between two presets. Ranges are 95% intervals. "
        f"A difference is only claimed after allowing for the {counted(comparison.tests, 'comparison')} made "
        "(Holm's method), so about one study in 20, at most, claims one that is not there."
    )


def mean_words(result: MeasureResult, mean: float | None) -> str:
    """With a decimal more where whole numbers would hide the difference."""
    narrow = result.span[1] - result.span[0] < 20
    return result.measure._replace(digits=max(result.measure.digits, int(narrow))).show(mean)


def _size(value: float, digits: int) -> str:
    """Never rounded to nothing, which would read as the other verdict."""
    text = f"{value:,.{digits}f}"
    return text if text.strip("0.") or not value else f"{value:.1g}"
