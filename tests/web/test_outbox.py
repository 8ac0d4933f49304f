import asyncio

from dond.server import limits
from dond.server.outbox import Outbox
from tests.service.inside import Inside


def test_a_socket_that_stalls_gets_everything_in_order_unless_it_falls_too_far_behind():
    async def scenario():
        sent, writable = [], asyncio.Event()

        async def send(message):
            await writable.wait()
            sent.append(message["text"])

        outbox = Outbox(send)
        serving = asyncio.create_task(outbox.serve(asyncio.Event().wait))
        for text in "abc":
            outbox.put(text)
        await asyncio.sleep(1)
        writable.set()
        await asyncio.sleep(1)
        outbox.put("d")
        assert (sent, serving.done()) == (list("abcd"), False)

        writable.clear()
        for _ in range(4):
            outbox.put("x" * limits.UNREAD)
        await asyncio.sleep(1)
        assert (len(sent), serving.done()) == (4, True)

    inside = Inside()
    inside.run(scenario())
    inside.loop.close()
