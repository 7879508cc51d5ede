from gothi_client.calls import Calls


class CoinCalls(Calls):
    """`client.coins`."""
