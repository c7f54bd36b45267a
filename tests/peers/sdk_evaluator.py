"""Says each argument to an agent through a2a-sdk's own client, in one context, and prints the replies.

Usage: sdk_evaluator.py URL TEXT...
"""

import asyncio
import sys

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory, create_text_message_object
from a2a.utils import get_message_text


async def main(url, *texts):
    async with httpx.AsyncClient(timeout=600, trust_env=False) as http:
        card = await A2ACardResolver(http, url).get_agent_card()
        print(card.name)
        client = ClientFactory(ClientConfig(httpx_client=http)).create(card)
        context = None
        for text in texts:
            message = create_text_message_object(content=text)
            message.context_id = context
            async for reply in client.send_message(message):
                context = reply.context_id
                print(get_message_text(reply))


asyncio.run(main(*sys.argv[1:]))
