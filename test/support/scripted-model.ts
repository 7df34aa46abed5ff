import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * Stands in for a model behind `api`. Each request takes the next of `steps`, and a sub-agent's the
 * next of `subAgentSteps`. With none left, the model answers "Noted." A step is one of:
 *
 *     "text"                    a reply
 *     [tool, arguments]         a call to `vibe_canvas_${tool}`
 *     { say, call, hostCall }   any of a reply, such a call, and a call to a tool of the host's own
 *     async () => step
 */
export async function startScriptedModel(api) {
  const model = { steps: [], subAgentSteps: [], requests: [], subAgentRequests: [] };

  async function nextStep(body, headers) {
    const [steps, requests] = api.isSubAgent(body, headers)
      ? [model.subAgentSteps, model.subAgentRequests]
      : [model.steps, model.requests];
    requests.push(body);
    const next = steps.shift() ?? "Noted.";
    const step = typeof next === "function" ? await next() : next;
    if (typeof step === "string") return { say: step };
    return Array.isArray(step) ? { call: step } : step;
  }

  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || request.url.split("?")[0] !== api.path)
      return response.writeHead(404).end();
    const body = await json(request);
    const step = api.isErrand?.(body) ? { say: "Untitled" } : await nextStep(body, request.headers);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.eventsOf(step, body))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(model, { origin: `http://127.0.0.1:${server.address().port}` });
}
