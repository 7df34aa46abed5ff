// The operations as a host is shown them, read from their declarations.
import * as z from "zod";
import { nameOf, OPERATIONS } from "../../protocol/ledger/operations.ts";

interface Field {
  type?: unknown;
  enum?: unknown[];
}

/** One object with every operation's fields, because hosts mangle unions. Intake checks each strictly. */
export const flatOperation = z.lazy(() => {
  const properties: Record<string, Field> = { op: { type: "string", enum: OPERATIONS.map(nameOf) } };
  for (const { sent } of OPERATIONS) {
    const fields = z.toJSONSchema(sent.omit({ op: true }), { io: "input" }).properties;
    for (const [name, field] of Object.entries(fields as Record<string, Field>)) {
      const values = [...(properties[name]?.enum ?? []), ...(field.enum ?? [])];
      properties[name] = values.length > 0 ? { ...field, enum: [...new Set(values)] } : field;
    }
  }
  return z.object({}).meta({ properties, required: ["op"] });
});

export const operationsHelp = OPERATIONS.map((declaration) => {
  const fields = Object.entries<z.ZodType>(declaration.sent.shape)
    .slice(1)
    .map(([name, field]) => (field instanceof z.ZodOptional ? `${name}?` : name));
  return `${nameOf(declaration)} {${fields.join(",")}}: ${declaration.help}`;
}).join("\n");
