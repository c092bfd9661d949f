"""What cards do. A verb's model, behaviour and wording sit together."""
