"""Writes the OpenAPI and AsyncAPI documents, and their TypeScript, from the routes and models."""
