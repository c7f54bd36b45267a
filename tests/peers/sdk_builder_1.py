"""A builder on the server of a2a-sdk 1.x. It prints its address, and then a JSON line for each message.

Usage: sdk_builder_1.py message|task|failing
"""

import json
import socket
import sys

import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCard, AgentInterface
from starlette.applications import Starlette


class Builder(AgentExecutor):
    async def execute(self, context, event_queue):
        heard = context.get_user_input()
        print(json.dumps({"context": context.context_id, "text": heard}), flush=True)
        reply = {"[TASK": "[ASK];Which color?", "Answe": "[BUILD];Red,0,50,0"}.get(heard[:5], "Thanks.")
        if sys.argv[1] == "message":
            await event_queue.enqueue_event(new_text_message(reply, context_id=context.context_id))
            return
        task = new_task_from_user_message(context.message)
        await event_queue.enqueue_event(task)
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        await updater.add_artifact([new_text_part(reply)])
        await (updater.complete() if sys.argv[1] == "task" else updater.failed())

    async def cancel(self, context, event_queue):
        raise NotImplementedError


listener = socket.create_server(("127.0.0.1", 0))
address = f"http://127.0.0.1:{listener.getsockname()[1]}"
interface = AgentInterface(url=address + "/rpc", protocol_binding="JSONRPC", protocol_version="1.0")
card = AgentCard(name="SDK builder", version="1", supported_interfaces=[interface])
handler = DefaultRequestHandler(Builder(), InMemoryTaskStore(), card)
app = Starlette(routes=create_agent_card_routes(card) + create_jsonrpc_routes(handler, "/rpc"))
print(address, flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run(sockets=[listener])
