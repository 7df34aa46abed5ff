import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * Stands in for the Responses API. Each request takes the next of `calls`, a `[tool, arguments]`
 * pair; with none left, the model answers the user.
 */
export async function startScriptedModel() {
  const model = { calls: [], requests: [] };
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || !request.url.endsWith("/responses"))
      return response.writeHead(404).end();
    const body = await json(request);
    const id = `reply_${model.requests.push(body)}`;
    const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
    const events = [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: replyItem(model.calls.shift(), id, body) },
      { type: "response.completed", response: { id, usage } },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}/v1` });
}

export function pluginToolsIn({ tools = [], input }) {
  return [...tools, ...input.flatMap((item) => item.tools ?? [])].find(({ name }) =>
    name?.startsWith("mcp__vibe"),
  );
}

function replyItem(call, call_id, request) {
  if (!call)
    return {
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text: "Noted." }],
    };
  const [tool, args = {}] = call;
  const namespace = pluginToolsIn(request)?.name;
  return {
    type: "function_call",
    call_id,
    namespace,
    name: `vibe_canvas_${tool}`,
    arguments: JSON.stringify(args),
  };
}
