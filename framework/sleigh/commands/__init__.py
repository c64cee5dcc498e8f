"""The commands, a module each. They read the command line, call on the layers below, and show the result."""
