options: {max_rounds: 7}
victory: {at_the_end: 9}
