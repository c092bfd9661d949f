"""Pictures, icons and generated scenes."""
