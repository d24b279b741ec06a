include:
  - maps/middle-east.yaml
  - theatres/middle-east.yaml
