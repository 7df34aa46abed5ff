// Schemas in TypeScript's notation. Prettier lays them out.
import * as z from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function shapeBlock(name: string, schema: z.ZodType): string {
  const type = notation(z.toJSONSchema(schema, { io: "input" }));
  return ["```ts", `type ${name} = ${type}`, "```"].join("\n");
}

/** For a table, so without descriptions. */
export function shapeCell(schema: z.ZodType): string {
  return `\`${notation(z.toJSONSchema(schema))
    .replace(/\n\/\/.*\n/g, "")
    .replaceAll("|", "\\|")}\``;
}

function notation(part: unknown): string {
  const schema = part as JsonSchema;
  const variants = schema.oneOf ?? schema.anyOf;
  if (variants) return variants.map(notation).join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(notation).join(", ")}]`;
  if (schema.items) {
    const item = notation(schema.items);
    return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
  }
  return schema.properties ? objectNotation(schema) : [schema.type].flat().join(" | ");
}

function objectNotation({ properties, required = [] }: JsonSchema): string {
  const fields = Object.entries(properties as Record<string, JsonSchema>).map(([name, field]) => {
    const comment = field.description ? `\n// ${field.description}\n` : "";
    return `${comment}${name}${required.includes(name) ? "" : "?"}: ${notation(field)}`;
  });
  return `{ ${fields.join("; ")} }`;
}
