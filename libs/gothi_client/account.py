from gothi_client.calls import Calls


class AccountCalls(Calls):
    """`client.account`."""
