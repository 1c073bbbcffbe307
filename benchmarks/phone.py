"""An HTTP client for loopback. It shares the cores with the server, so it does next to nothing."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any, Self

import msgspec

PATIENCE = 300


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    body: bytes
    milliseconds: float

    def expect(self, *statuses: int) -> Self:
        if self.status not in statuses:
            raise RuntimeError(f"Expected {statuses}, got {self.status}: {self.body[:500]!r}")
        return self

    def json(self) -> Any:
        return msgspec.json.decode(self.expect(200, 201).body)


class Phone:
    """One connection, kept alive, and one sign-in: a header line with a token or a cookie."""

    def __init__(self, port: int, sign_in: str) -> None:
        self.port, self.sign_in = port, sign_in
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str, etag: str | None = None, headers: str = "") -> Answer:
        headers += f"If-None-Match: {etag}\r\n" if etag else ""
        return await self._ask("GET", path, headers, b"")

    async def post(self, path: str, data: object, method: str = "POST") -> Answer:
        body = msgspec.json.encode(data)
        headers = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        return await self._ask(method, path, headers, body)

    async def upload(self, path: str, club: str, file: bytes) -> Answer:
        field = '--border\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
        head = field.format("club", "") + f"{club}\r\n" + field.format("file", '; filename="a.csv"')
        body = head.encode() + file + b"\r\n--border--\r\n"
        headers = "Content-Type: multipart/form-data; boundary=border\r\n"
        return await self._ask("POST", path, f"{headers}Content-Length: {len(body)}\r\n", body)

    def hang_up(self) -> None:
        if self.streams:
            self.streams[1].close()
            self.streams = None

    async def _ask(self, method: str, path: str, extra: str, body: bytes) -> Answer:
        path = path if path.startswith("/") else f"/api/v1/{path}"
        request = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self.sign_in}\r\n{extra}\r\n"
        started = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            if not self.streams or self.streams[0].at_eof():
                self.hang_up()
                self.streams = await asyncio.open_connection("127.0.0.1", self.port)
            reader, writer = self.streams
            writer.write(request.encode() + body)
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {k.lower(): v for k, _, v in (line.partition(": ") for line in lines)}
            status = int(first.split()[1])
            if headers.get("transfer-encoding") == "chunked":
                content = await _read_chunks(reader)
            else:
                content = await reader.readexactly(int(headers.get("content-length", 0)))
        if headers.get("connection") == "close":
            self.hang_up()
        return Answer(status, headers, content, (time.perf_counter() - started) * 1000)


async def _read_chunks(reader: asyncio.StreamReader) -> bytes:
    chunks = []
    while size := int(await reader.readline(), 16):
        chunks.append((await reader.readexactly(size + 2))[:size])
    await reader.readline()
    return b"".join(chunks)
