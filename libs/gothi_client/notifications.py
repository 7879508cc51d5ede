from gothi_client.calls import Calls


class NotificationCalls(Calls):
    """`client.notifications`."""
