/** The last key that a text, or a request to a model, names. */
export const keyIn = (told) =>
  JSON.stringify(told)
    .match(/vc\d{6}/g)
    ?.at(-1);

export const noted = (answer, key, ...notes) =>
  [answer, ...notes.map((note) => `[${key}]: <${note}>`)].join("\n\n");

/** A scripted model's step that answers under the key of the latest message. */
export const answering =
  (model, answer, ...notes) =>
  () =>
    noted(answer, keyIn(model.requests.at(-1)), ...notes);
