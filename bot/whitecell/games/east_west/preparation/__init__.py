"""The preparatory phase: electronic codes and transport control."""
