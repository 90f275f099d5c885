"""The sea fight, on the Prizes screen of either game that has one."""
