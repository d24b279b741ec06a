"""A&A Deluxe: eleven powers on the map of 1940, on the area kit."""
