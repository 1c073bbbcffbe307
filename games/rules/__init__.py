"""The referee: the rules of Schocken on frozen values, with nothing but the standard library."""
