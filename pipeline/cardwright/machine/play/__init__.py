"""The machine behind the engine's interface: notation, scenarios, views and the board, all derived."""
