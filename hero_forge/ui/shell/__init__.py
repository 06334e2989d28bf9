"""The application and its window: menus, the top bar and the desktop."""
