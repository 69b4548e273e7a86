"""Tables of words whose comments tell a translator the context and room of each, as in cases/console."""
