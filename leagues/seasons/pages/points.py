"""Points as people read them."""

from collections.abc import Callable

from django.utils.formats import get_format

from leagues.seasons.models import Scoring

Writer = Callable[[float], str]


def writer_for(scoring: str) -> Writer:
    """Looks the language's separator up once: a course has hundreds of points."""
    separator = get_format("DECIMAL_SEPARATOR")

    def write(points: float) -> str:
        if scoring == Scoring.LOSS_RATE:
            text = f"{points * 100:.1f}\N{NO-BREAK SPACE}%"
        elif scoring == Scoring.PAR:
            text = f"{points:+.2f}" if round(points, 2) else "0.00"
        else:
            text = f"{points:z.3f}".rstrip("0").rstrip(".")
        return text.replace(".", separator).replace("-", "−")

    return write
