"""What every interpreter shares: decisions, dice, the event log and scenarios."""
