head_starts: {nato: 33, china: 18, usa: 31}
