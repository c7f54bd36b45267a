"""A builder on a2a-sdk's own server. It prints its address, and then a JSON line for each message.

Usage: sdk_builder.py message|task|failing
"""

import json
import socket
import sys

import uvicorn
from a2a.server.agent_execution import AgentExecutor
from a2a.server.apps import A2AStarletteApplication
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, Part, TextPart
from a2a.utils import new_agent_text_message, new_task


class Builder(AgentExecutor):
    def __init__(self, style):
        self.style = style

    async def execute(self, context, event_queue):
        heard = context.get_user_input()
        print(json.dumps({"context": context.context_id, "text": heard}), flush=True)
        replies = {"[TASK": "[ASK];Which color?", "Answe": "[BUILD];Red,0,50,0"}
        reply = replies.get(heard[:5], "Thanks.")
        if self.style == "message":
            await event_queue.enqueue_event(new_agent_text_message(reply, context.context_id))
            return
        task = new_task(context.message)
        await event_queue.enqueue_event(task)
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        await updater.add_artifact([Part(TextPart(text=reply))])
        await (updater.complete() if self.style == "task" else updater.failed())

    async def cancel(self, context, event_queue):
        raise NotImplementedError


listener = socket.create_server(("127.0.0.1", 0))
address = f"http://127.0.0.1:{listener.getsockname()[1]}"
card = AgentCard(
    name="SDK builder",
    description="Asks, then builds one red block.",
    url=address + "/rpc",
    version="1",
    capabilities=AgentCapabilities(streaming=True),
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    skills=[],
)
handler = DefaultRequestHandler(Builder(sys.argv[1]), InMemoryTaskStore())
app = A2AStarletteApplication(card, handler).build(rpc_url="/rpc")
print(address, flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run(sockets=[listener])
