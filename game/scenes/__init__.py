"""Each scene joins input, rules and view for one kind of screen."""
