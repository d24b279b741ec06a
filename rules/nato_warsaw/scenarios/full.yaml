head_starts: {nato: 24, china: 33, usa: 18}
