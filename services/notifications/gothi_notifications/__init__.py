"""What a player is told of: in the app, by mail and by web push."""
