"""Every word that the rules need on screen, made from ids through gettext."""
