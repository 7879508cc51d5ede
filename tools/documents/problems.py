"""The codes of refusal. The tables in the docs are their one list, and a test keeps those whole."""

import re
from pathlib import Path

from tools.documents.schemas import TEXT, Json

_DOCS = Path(__file__).parents[2] / "docs"
_ROW = re.compile(r"^\| ([45]\d\d(?:, \d+)*) \| (`\w+`(?:, `\w+`)*) \| (.*?) \|$", re.MULTILINE)


def refusals() -> list[Json]:
    pages = [_DOCS / "api.md", *sorted(_DOCS.glob("api/*.md"))]
    rows = [
        {
            "status": int(status),
            "codes": re.findall(r"\w+", codes),
            "cause": re.sub(r"\[(.*?)\]\(.*?\)", r"\1", cause),
        }
        for page in pages
        for statuses, codes, cause in _ROW.findall(page.read_text(encoding="utf-8"))
        for status in statuses.split(",")
    ]
    return sorted(rows, key=lambda it: it["status"])


def describe(problem: Json) -> None:
    rows, fields = refusals(), problem["properties"]
    codes = sorted({code for row in rows for code in row["codes"]})
    fields["status"]["description"] = "The answer's HTTP status."
    fields["code"] = {
        "description": "The cause. A code keeps its meaning, and there will be new ones.",
        "anyOf": [TEXT | {"enum": codes}, TEXT],
    }
    fields["detail"]["description"] = "What went wrong and what to do, in English that may change."
    problem["x-refusals"] = rows
