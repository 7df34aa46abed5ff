import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** `said` alternates between the user and the assistant. An object is laid over its message. */
export function chatGptConversation(title, said, fields = {}) {
  const mapping = { n0: { id: "n0", message: null, parent: null } };
  said.forEach((words, index) => {
    const id = `n${index + 1}`;
    const message = {
      id,
      author: { role: index % 2 ? "assistant" : "user", name: null, metadata: {} },
      create_time: 1_700_000_000 + index,
      recipient: "all",
      status: "finished_successfully",
      metadata: {},
      ...(typeof words === "string"
        ? { content: { content_type: "text", parts: [words] } }
        : words),
    };
    mapping[id] = { id, message, parent: `n${index}` };
  });
  const current_node = `n${said.length}`;
  return {
    title,
    create_time: 1_700_000_000,
    mapping,
    current_node,
    conversation_id: `id-${title}`,
    ...fields,
  };
}

export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), name, options);
  zip.end(options);
  return buffer(zip.outputStream);
}
