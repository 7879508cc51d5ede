"""Making up the page: the turn's stories are weighed, and the weightiest leads."""

from gothi_events.game import Article, Notebook, Prose, ReportWritten
from gothi_reporter import readout
from gothi_reporter.column import column
from gothi_reporter.memory import Memory
from gothi_reporter.stories import dealings, district
from gothi_reporter.stories.battles import battles
from gothi_reporter.stories.desk import Desk, Story
from gothi_reporter.stories.ending import ending
from gothi_rules import Account

_BEATS = (
    ending,
    dealings.ruses,
    battles,
    dealings.publications,
    dealings.gifts,
    dealings.suits,
    dealings.missed_meetings,
    district.quiet,
    district.errands,
    district.standing,
)


def write_report(account: Account, memory: Memory, turn_limit: int) -> ReportWritten:
    """The words are made from public facts alone, so they have no secret to let slip."""
    desk = Desk(account, memory, turn_limit)
    stories = sorted((story for beat in _BEATS for story in beat(desk)), key=lambda it: -it.weight)
    articles = tuple(_article(desk, story, rank) for rank, story in enumerate(stories))
    op_ed, wish = column(desk)
    orders = tuple(readout.orders(account))
    prose = Prose(
        headline=articles[0].title,
        articles=articles,
        op_ed=op_ed,
        readout=tuple(map(readout.line, orders)),
        orders=orders,
        figures=tuple(readout.figures(account)),
    )
    notebook = Notebook(dealt=desk.pen.dealt, wish=wish)
    return ReportWritten(account=account, prose=prose, notebook=notebook)


def _article(desk: Desk, story: Story, rank: int) -> Article:
    pen = desk.pen
    paragraphs = [" ".join(sentences) for sentences in story.paragraphs if sentences]
    # A proverb heard twice in a game is worse than none.
    if story.moral and rank in (0, 2) and not pen.is_spent(f"saying.{story.moral}"):
        paragraphs[-1] += f" {pen.proverb(story.moral)}"
    title = pen.say(story.title, story.slots) if rank else pen.headline(story.title, story.slots)
    return Article(title=title, text="\n\n".join(paragraphs), kicker=story.kicker)
