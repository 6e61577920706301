"""Start an assistant the way its users do, and send it messages."""

import asyncio
import json
import os
import socket
import subprocess
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import aiohttp

Send = Callable[[str, str], Awaitable[str]]
ENVIRONMENT = {**os.environ, "TACTFUL_TODAY": "2027-01-04"}
ENVIRONMENT.pop("TACTFUL_DATABASE_URL", None)
_START_SECONDS = 180


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def seconds_to_run(folder: Path, *command: str) -> float:
    began = time.perf_counter()
    with (folder / "commands.log").open("a") as log:
        subprocess.run(
            command, cwd=folder, env=ENVIRONMENT, input=b"", stdout=log, stderr=log, check=True
        )
    return time.perf_counter() - began


@asynccontextmanager
async def tactful_chat(folder: Path) -> AsyncIterator[Send]:
    process = await asyncio.create_subprocess_exec(
        "tactful", "chat", "--json", cwd=folder, env=ENVIRONMENT, stdin=-1, stdout=-1
    )
    one_at_a_time = asyncio.Lock()

    async def send(sender: str, text: str) -> str:
        async with one_at_a_time:
            process.stdin.write(json.dumps({"sender": sender, "text": text}).encode() + b"\n")
            return " ".join(json.loads(await process.stdout.readline())["replies"])

    try:
        yield send
    finally:
        process.stdin.close()
        await process.wait()


@asynccontextmanager
async def rasa_run(folder: Path, actions_port: int) -> AsyncIterator[Send]:
    """`rasa run` and `rasa run actions`, started together, and talked to over REST."""
    port = free_port()
    with ExitStack() as running:
        log = running.enter_context((folder / "servers.log").open("a"))
        for arguments in (
            ["-i", "127.0.0.1", "-p", str(port)],
            ["actions", "-p", str(actions_port)],
        ):
            process = subprocess.Popen(
                ["rasa", "run", *arguments], cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log
            )
            running.callback(process.wait)
            running.callback(process.terminate)
        async with aiohttp.ClientSession() as client:

            async def send(sender: str, text: str) -> str:
                url = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
                async with client.post(url, json={"sender": sender, "message": text}) as response:
                    return " ".join(reply["text"] for reply in await response.json())

            for each in (actions_port, port):
                await _until_listening(each)
            yield send


async def _until_listening(port: int) -> None:
    for _ in range(_START_SECONDS * 20):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        await asyncio.sleep(0.05)
    raise TimeoutError("a server did not start; see servers.log")
