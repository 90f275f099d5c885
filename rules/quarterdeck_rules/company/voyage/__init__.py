"""The Company at sea and in port: provisions, sails, gales, the yard and new hands."""
