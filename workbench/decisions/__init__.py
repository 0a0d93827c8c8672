"""How a choice is named, priced and recorded: recipes, cost policies, the ledger, and targets' offers."""
