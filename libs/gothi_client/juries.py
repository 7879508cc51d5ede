from gothi_client.calls import Calls


class JuryCalls(Calls):
    """`client.juries`."""
