"""What surrounds the screens: the frame, menus, search, settings and error reporting."""
