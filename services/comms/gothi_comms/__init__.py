"""Comms: the private chats, and who else reads or writes them."""
