from gothi_client.calls import Calls


class ForumCalls(Calls):
    """`client.forums`."""
