"""Bot policies. They are pure: whoever runs one fetches the view and sends the move."""

from gothi_bots.negotiating import NegotiatingPolicy
from gothi_bots.policy import Move, Policy, Remark, View
from gothi_bots.simple import SimplePolicy

__all__ = ["Move", "NegotiatingPolicy", "Policy", "Remark", "SimplePolicy", "View"]
