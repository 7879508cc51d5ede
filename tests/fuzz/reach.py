"""Whether a run got far enough for its silence to mean anything."""

from collections import Counter, defaultdict

OUT_OF_REACH = {
    "subscribe_to_push": "bad_push_endpoint",
    "begin_verification": "issuer_failed",
    "finish_verification": "unknown_verification",
    "confirm_mail_address": "bad_confirmation",
    "unsubscribe_from_mail": "unknown_link",
}
"""They can succeed only if the server calls a host. Each must get as far as this refusal."""

LEAST_REQUESTS_EACH = 20  # on average: one with no parameters has little to try
LEAST_SUCCESSES = 0.25
MOST_STRAYS = 0.15


def shortfalls(tally, operations, *, whole):
    """`tally` has a line for each request: its operation, its status and its code."""
    answers, statuses = defaultdict(Counter), Counter()
    for operation, status, code in map(str.split, tally.splitlines()):
        answers[operation]["success" if status.startswith("2") else code] += 1
        statuses["2xx" if status.startswith("2") else status] += 1
    total = statuses.total()
    print(f"{total} requests to {len(answers)} operations:", dict(sorted(statuses.items())))

    for operation in operations:
        if (wanted := OUT_OF_REACH.get(operation, "success")) not in answers[operation]:
            got = dict(answers[operation])
            yield f"{operation} never came to {wanted}, only to {got}. Aim it in scene.py."
    if not whole:  # the shares below are those of the whole API
        return
    if total < LEAST_REQUESTS_EACH * len(operations):
        yield f"There were only {total} requests."
    if statuses["2xx"] < LEAST_SUCCESSES * total:
        yield f"Under {LEAST_SUCCESSES:.0%} of the requests succeeded."
    if statuses["401"] + statuses["404"] > MOST_STRAYS * total:
        yield f"Over {MOST_STRAYS:.0%} of the requests ended at a 401 or a 404."
