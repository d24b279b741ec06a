companies: 10
hills: 3
