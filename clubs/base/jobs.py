"""Sends a Celery task without making the request wait for Redis."""

import logging
import threading
from typing import Any

logger = logging.getLogger(__name__)

IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}
_senders = threading.BoundedSemaphore(32)


def send_or_drop(task: Any, *arguments: str) -> None:
    """A message that does not get through at once is lost, so store the work before sending."""
    if _senders.acquire(blocking=False):
        # On a thread of its own, because no timeout covers looking up a host that has gone.
        threading.Thread(target=_send, args=[task, arguments]).start()


def _send(task: Any, arguments: tuple[str, ...]) -> None:
    try:
        with task.app.connection_for_write(transport_options=IMPATIENT) as broker:
            producer = task.app.amqp.Producer(broker, auto_declare=False)
            task.apply_async(arguments, producer=producer, retry=False)
    except Exception as failure:
        logger.warning("No worker was woken for %s%s: %r", task.name, list(arguments), failure)
    finally:
        _senders.release()
