export const SERVER = "mcp__plugin_vibe-canvas_vibe-canvas";

/** The API through which Claude Code reaches its model. */
export const MESSAGES_API = {
  path: "/v1/messages",
  /** Such as naming the session. */
  isErrand: ({ tools = [] }) => tools.length === 0,
  isSubAgent: (_, headers) => "x-claude-code-agent-id" in headers,
  eventsOf({ say, call, hostCall }, { model }) {
    const blocks = [
      say && textBlock(say),
      call && toolBlock(`${SERVER}__vibe_canvas_${call[0]}`, call[1]),
      hostCall && toolBlock(...hostCall),
    ].filter(Boolean);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: newId("msg"),
      type: "message",
      role: "assistant",
      model,
      content: [],
      usage,
    };
    const stop_reason = call || hostCall ? "tool_use" : "end_turn";
    return [
      { type: "message_start", message },
      ...blocks.flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ];
  },
};

const newId = (kind) => `${kind}_${crypto.randomUUID().replaceAll("-", "")}`;

const textBlock = (text) => [
  { type: "text", text: "" },
  { type: "text_delta", text },
];

const toolBlock = (name, args = {}) => [
  { type: "tool_use", id: newId("toolu"), name, input: {} },
  { type: "input_json_delta", partial_json: JSON.stringify(args) },
];

export const toolResultsIn = ({ messages }) =>
  messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
