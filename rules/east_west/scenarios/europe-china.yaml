include:
  - maps/europe.yaml
  - theatres/europe.yaml
  - maps/china.yaml
  - theatres/china.yaml
