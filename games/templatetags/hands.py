from django import template

from games.rules.names import renamed

register = template.Library()
register.filter(renamed)
