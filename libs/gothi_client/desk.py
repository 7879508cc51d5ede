from gothi_client.calls import Calls


class DeskCalls(Calls):
    """`client.desk`."""
