"""Says each argument to an agent through the client of a2a-sdk 1.x, in one context, and prints the replies.

Usage: sdk_evaluator_1.py URL TEXT...
"""

import asyncio
import sys

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.helpers import get_message_text, new_text_message
from a2a.types import Role, SendMessageRequest


async def main(url, *texts):
    async with httpx.AsyncClient(timeout=600, trust_env=False) as http:
        card = await A2ACardResolver(http, url).get_agent_card()
        print(card.name)
        # Without this, the client would fall back on version 0.3 unnoticed.
        del card.supported_interfaces[1:]
        assert card.supported_interfaces[0].protocol_version == "1.0"
        client = ClientFactory(ClientConfig(httpx_client=http)).create(card)
        context = None
        for text in texts:
            message = new_text_message(text, context_id=context, role=Role.ROLE_USER)
            async for reply in client.send_message(SendMessageRequest(message=message)):
                context = reply.message.context_id
                print(get_message_text(reply.message))


asyncio.run(main(*sys.argv[1:]))
