FROM python:3.11-slim-trixie

# For `schocken backup`. Debian 13 has version 17, and pg_dump reads no newer server.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.lock /src/
RUN pip install --no-cache-dir -r /src/requirements.lock
COPY . /src/
RUN pip install --no-cache-dir --no-deps /src

RUN useradd --uid 10001 --create-home schocken \
    && install -d -o schocken -g schocken -m 700 /data /data/backups
USER 10001
WORKDIR /data
ENV SCHOCKEN_DATA_DIR=/data PYTHONUNBUFFERED=1

EXPOSE 8000
CMD ["schocken", "serve", "--host", "0.0.0.0", "--published-at", "8000"]
