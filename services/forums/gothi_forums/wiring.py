from functools import partial

from gothi_events.forums import requests
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_forums import decide, state
from gothi_forums.commands import Commands, attend
from gothi_forums.queries import Queries
from gothi_forums.search import Index
from gothi_forums.tables import POSTS, REPORTS, THREADS, WRITINGS
from gothi_forums.texts import Texts, content_of
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    texts = Texts(await Personal.open(bus))
    index = Index(texts)
    queries = Queries(settings, texts, index)
    commands = Commands(settings, texts, queries)
    return [
        Projection(
            name="forums",
            family=ALTHING.family,
            topics=state.TOPICS,
            state=state.Thread,
            begin=state.begin,
            evolve=state.evolve,
            finished=lambda _: True,
            tables=[THREADS, POSTS, REPORTS, WRITINGS],
            due=decide.due,
            act=partial(attend, texts),
            companion=index.catch_up,
            handlers={
                requests.ListBoards: queries.boards,
                requests.ListThreads: queries.threads,
                requests.GetThread: queries.thread,
                requests.ListPosts: queries.posts,
                requests.ListOwnPosts: queries.own_posts,
                requests.SearchForums: queries.search,
                requests.ListForumReports: queries.reports,
                requests.ListOwnForumReports: queries.own_reports,
                requests.PreviewPost: lambda _, request: content_of(request.text, settings),
                requests.OpenThread: commands.open,
                requests.WritePost: commands.write,
                requests.EditPost: commands.edit,
                requests.DeletePost: commands.delete,
                requests.ReportPost: commands.report,
                requests.ModeratePost: commands.moderate_post,
                requests.ModerateThread: commands.moderate_thread,
            },
        )
    ]
