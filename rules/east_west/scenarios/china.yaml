include:
  - maps/china.yaml
  - theatres/china.yaml
