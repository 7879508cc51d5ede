from gothi_client.calls import Calls


class RecordCalls(Calls):
    """`client.records`."""
