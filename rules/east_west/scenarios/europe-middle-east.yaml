include:
  - maps/europe.yaml
  - theatres/europe.yaml
  - maps/middle-east.yaml
  - theatres/middle-east.yaml
