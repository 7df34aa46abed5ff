import { expect, test } from "vitest";
import { typedWords } from "../../server/hosts/common/typed-words.ts";

test.each([
  "# Context from my IDE setup:\n\n## Active file: src/pay.ts\n\n## My request for Codex:\n",
  "\n# Files mentioned by the user:\r\n\r\n## a.md\r\n\r\n## My request for Codex:\r\n",
  "# Files pasted by the user:\n\n## My request:\nin the file\n\n## My request:\n",
  '<in-app-browser-context tab="1">\n</in-app-browser-context>\n\n## My request:\n',
])("the words follow a preamble's last marker (%#)", (wrapper) => {
  expect(typedWords(`${wrapper} Per seat.\n`)).toEqual({ words: " Per seat.\n", wrapper });
  expect(typedWords(wrapper)).toEqual({ words: "", wrapper });
});

test.each([
  "Why does it print\n# Files mentioned by the user:\n## My request:\nthis?",
  "# Context from my IDE setup: is a heading that I keep seeing",
  "<task-notification> means what?",
  "<task-notification>done</task-notification> means what?",
  'Strip <pasted_content id="1"> and </pasted_content id="2">',
  "<send_user_message_question_reply>not JSON</send_user_message_question_reply>",
])("a message that only mentions a wrapper stays whole (%#)", (message) => {
  expect(typedWords(message)).toEqual({ words: message });
});

test.each([
  "<task-notification>\n<status>completed</status>\n</task-notification>\n",
  "<task-notification>\n</task-notification>\nRead the output file to retrieve the result: a.txt",
  "<subagent_notification>\n{}\n</subagent_notification>",
])("a notification has no words (%#)", (message) => {
  expect(typedWords(message)).toEqual({ words: "" });
});

test("only the answers of a question's reply are the user's", () => {
  const json = JSON.stringify([
    { question: "Plan?", answer: "Per seat" },
    { question: "When?", answer: "May" },
  ]);
  const tag = "send_user_message_question_reply";
  expect(typedWords(`<${tag}>\n${json}\n</${tag}>\n`).words).toBe("Per seat\n\nMay");
});

test("a paste keeps its text and loses its tags", () => {
  const paste = (id, text) => `<pasted_content id="${id}">\n${text}\n</pasted_content id="${id}">`;
  expect(
    typedWords(`See ${paste("a", " $& one")} and ${paste("b", paste("c", "two"))}`).words,
  ).toBe(`See  $& one and ${paste("c", "two")}`);
});
