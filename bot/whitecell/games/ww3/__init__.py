"""WW III: a card game of a crisis in 1985 and the war that follows."""
