"""Rules, thinking and drawing, in processes of their own so that none holds up an acknowledgement."""
