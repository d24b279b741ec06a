options: {max_rounds: 6}
