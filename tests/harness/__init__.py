"""What the tests run on: a real nats-server, real databases, and seven HTTP clients."""
