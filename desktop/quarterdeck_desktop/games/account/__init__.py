"""The screens of On the Account."""
