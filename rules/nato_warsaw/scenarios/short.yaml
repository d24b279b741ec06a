options: {max_rounds: 6}
head_starts: {nato: 24, china: 19, usa: 20}
