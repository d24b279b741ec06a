"""World at War 85: platoons on hexes."""
