from gothi_client.calls import Calls


class TournamentCalls(Calls):
    """`client.tournaments`."""
