import json

from asgiref.testing import ApplicationCommunicator

from config.asgi import application


def credentials(client):
    session = {"cookie": f"sessionid={client.cookies['sessionid'].value}"}
    return [session, {"authorization": f"Bearer {client.token}"}]


async def heard(path, headers, after=None, until=0):
    """The events from one id to another, or None if the socket is refused."""
    scope = {"type": "websocket", "scheme": "wss", "path": f"/{path}", "client": ("127.0.0.1", 1)}
    scope["query_string"] = b"" if after is None else f"after={after}".encode()
    scope["headers"] = [(k.encode(), v.encode()) for k, v in ({"host": "here"} | headers).items()]
    socket, events = ApplicationCommunicator(application, scope), []
    await socket.send_input({"type": "websocket.connect"})
    is_open = (await socket.receive_output(30))["type"] == "websocket.accept"
    while is_open and (events[-1].get("id", 0) if events else 0) < until:
        events.append(json.loads((await socket.receive_output(30))["text"]))
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return events if is_open else None
