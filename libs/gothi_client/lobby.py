from gothi_client.calls import Calls


class LobbyCalls(Calls):
    """`client.lobby`."""
