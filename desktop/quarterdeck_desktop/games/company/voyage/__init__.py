"""The Company's part of the Chart: provisions, gales, and its business in port."""
