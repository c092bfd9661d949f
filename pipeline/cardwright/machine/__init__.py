"""The rules machine: it plays any card game from its rules.yaml."""
