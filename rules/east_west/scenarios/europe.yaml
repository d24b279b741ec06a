include:
  - maps/europe.yaml
  - theatres/europe.yaml
