"""The referee: the rules of Schocken on frozen values. It knows no Django and no database."""
