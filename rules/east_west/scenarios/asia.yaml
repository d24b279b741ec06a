include:
  - maps/middle-east.yaml
  - theatres/middle-east.yaml
  - maps/china.yaml
  - theatres/china.yaml
