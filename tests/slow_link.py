"""A loopback TCP relay that behaves like a slow network, and can be unplugged."""

import asyncio
import time
from contextlib import contextmanager, suppress
from threading import Thread

LOOPBACK = "127.0.0.1"


class SlowLink:
    """Delays all bytes by half the round trip, with no limit on bandwidth."""

    def __init__(self, server_port, round_trip_ms):
        self.url = None  # with no slash at the end
        self.downstream = []  # for each connection, the bytes that the server has sent
        self._server_port = server_port
        self._delay = round_trip_ms / 2000
        self._is_cut = False
        self._writers = set()
        self._loop = asyncio.new_event_loop()

    def cut(self):
        """Drops every connection, and each new one, until `restore`."""
        self._run(self._cut())

    def restore(self):
        self._is_cut = False

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _open(self):
        self._listener = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.url = f"http://{LOOPBACK}:{self._listener.sockets[0].getsockname()[1]}"

    async def _cut(self):
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    async def _close(self):
        self._listener.close()
        await self._cut()
        while relays := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(relays)

    async def _relay(self, from_client, to_client):
        writers = {to_client}
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(LOOPBACK, self._server_port)
            writers.add(to_server)
            if not self._is_cut:
                self._writers |= writers
                self.downstream.append(received := bytearray())
                await asyncio.gather(
                    self._carry(from_client, to_server, bytearray()),
                    self._carry(from_server, to_client, received),
                )
        self._writers -= writers
        for writer in writers:
            writer.close()

    async def _carry(self, reader, writer, record):
        in_flight = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(in_flight, writer))
        with suppress(OSError):
            while chunk := await reader.read(2**16):
                record += chunk
                in_flight.put_nowait((time.monotonic() + self._delay, chunk))
        in_flight.put_nowait(None)
        await delivery

    @staticmethod
    async def _deliver(in_flight, writer):
        while parcel := await in_flight.get():
            due, chunk = parcel
            await asyncio.sleep(due - time.monotonic())
            if not writer.is_closing():
                writer.write(chunk)
        writer.close()


@contextmanager
def slow_link(server_port, round_trip_ms=100):
    """`with slow_link(server.port) as link:` serves the same pages, later, at `link.url`."""
    link = SlowLink(server_port, round_trip_ms)
    thread = Thread(target=link._loop.run_forever, daemon=True)
    thread.start()
    link._run(link._open())
    try:
        yield link
    finally:
        link._run(link._close())
        link._loop.call_soon_threadsafe(link._loop.stop)
        thread.join()
        link._loop.close()
