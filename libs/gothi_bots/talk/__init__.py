"""What bots say, and what they take a conversation to have settled."""
