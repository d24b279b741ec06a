options: {max_rounds: 6}
victory: {at_the_end: 8}
