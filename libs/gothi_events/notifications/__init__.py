"""The contracts of notifications in the app, by mail and by web push."""
