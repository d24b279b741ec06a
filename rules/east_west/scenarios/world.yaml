include:
  - maps/europe.yaml
  - theatres/europe.yaml
  - maps/middle-east.yaml
  - theatres/middle-east.yaml
  - maps/china.yaml
  - theatres/china.yaml
