options: {max_rounds: 6}
head_starts: {nato: 16, usa: 4}
