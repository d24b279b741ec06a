"""East & West: The Third Mondial War. Rule ids are those of rules/east_west/rules.yaml."""
